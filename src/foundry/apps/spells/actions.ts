import { isRepeatClick } from "../actions/submit.ts";

type Sheet = { actor: Actor.Implementation };
type Action = (this: Sheet, event: Event, button: HTMLElement) => Promise<void>;
type Preparing = typeof import("./preparing.ts");

function action(run: (preparing: Preparing, actor: Actor.Implementation, spell: string) => Promise<void>): Action {
  return async function (event, button) {
    const spell = button.closest("[data-item-id]")?.getAttribute("data-item-id") ?? "";
    // Two quick clicks on + mean two.
    if (spell || !isRepeatClick(event)) await run(await import("./preparing.ts"), this.actor, spell);
  };
}

export const SPELL_ACTIONS = {
  addSpells: action(({ addSpells }, actor) => addSpells(actor)),
  regainSpells: action(({ regainSpells }, actor) => regainSpells(actor)),
  prepareSpell: action(({ prepare }, actor, spell) => prepare(actor, spell, "more")),
  unprepareSpell: action(({ prepare }, actor, spell) => prepare(actor, spell, "less")),
};
