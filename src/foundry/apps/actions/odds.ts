// An attack's odds, in its button's tooltip. They are worked out on hover, as a tracker can have hundreds of buttons.
import {
  type AttackCommand,
  chancesOf,
  findFigure,
  foesInContact,
  type Modifier,
  previewOf,
  readCommand,
  sumOf,
} from "../../../engine/index.ts";
import { isHidden } from "../../battle/member.ts";
import { type Roster, rosterAround } from "../../battle/roster.ts";
import { isAttack } from "../../referee/authority.ts";
import { seesMonsters } from "../../settings.ts";
import { percent, say, signed, teller } from "../../words.ts";
import { elementAt } from "../pressing.ts";
import { aimedAt, commandOf, targetIds } from "./targets.ts";

function termsOf(modifiers: Modifier[]): string {
  return modifiers.map(({ value, reason }) => `${signed(value)} ${teller.say(reason)}`).join(", ");
}

function oddsAgainst(roster: Roster, command: AttackCommand): string[] {
  const target = roster.members.get(command.target ?? "");
  if (!target || (isHidden(target) && !game.user.isGM)) return [say("Odds.noTarget")];
  const [preview, chances] = [previewOf(roster, command), chancesOf(roster, command)];
  if ("refusal" in preview || "refusal" in chances) return [];
  const { name, actor } = target;
  const roll = { name, bonus: signed(sumOf(preview.modifiers)), terms: termsOf(preview.modifiers) };
  const friend = chances.friend > 0 ? [say("Odds.friend", { chance: percent(chances.friend) })] : [];
  if (!actor.hasPlayerOwner && !seesMonsters()) return [say("Odds.bonus", roll), ...friend];
  return [
    say(preview.blows > 1 ? "Odds.hitFirst" : "Odds.hit", { name, chance: percent(chances.hit), blows: preview.blows }),
    say("Odds.working", { terms: roll.terms, ac: sumOf(preview.armour) }),
    say(chances.estimated ? "Odds.dropAbout" : "Odds.drop", { chance: percent(chances.drop) }),
    ...friend,
  ];
}

/** Against the user's target, or else a foe in contact. A button that is no attack has none. */
function oddsOf(by: string, key: string): string[] {
  const roster = rosterAround(by, targetIds());
  const figure = findFigure(roster.battle, by);
  const read = readCommand(roster.rules, commandOf(by, key));
  if (!figure || "refusal" in read || !isAttack(read.command)) return [];
  const target = aimedAt(roster, read.command)?.target ?? foesInContact(roster.battle, figure)[0]?.id;
  return oddsAgainst(roster, { ...read.command, target });
}

const hints = new WeakMap<HTMLElement, string>();

/** Foundry reads the tooltip only after the pointer has come over the button, so this is in time. */
export function addOdds(button: HTMLElement, by: string, key: string): void {
  const lines = oddsOf(by, key);
  if (lines.length === 0) return;
  const hint = hints.get(button) ?? button.dataset.tooltipText ?? button.getAttribute("aria-label") ?? "";
  hints.set(button, hint);
  button.dataset.tooltipText = [hint, ...lines].join("\n");
  button.dataset.tooltipClass = "target20 t20-odds";
}

export function showOddsOnHover(root: HTMLElement, figureAt: (button: Element) => string | undefined): void {
  const explain = (event: Event): void => {
    const button = elementAt(event)?.closest("button");
    const by = button?.dataset.key && figureAt(button);
    if (!button || !by) return;
    addOdds(button, by, button.dataset.key ?? "");
    // The keyboard raises no tooltip.
    if (event.type === "focusin") button.setAttribute("aria-description", button.dataset.tooltipText ?? "");
  };
  for (const type of ["pointerover", "focusin"]) root.addEventListener(type, explain);
}
