// A weapon, or any action button, can be dragged to the hotbar.
import * as v from "valibot";
import { findFigure, offersOf } from "../../../engine/index.ts";
import { rosterAround } from "../../battle/roster.ts";
import { findDocument } from "../../documents/find.ts";
import { say, warn, words } from "../../words.ts";
import { actingFigureOf, selectedTokens } from "./acting-figure.ts";
import { perform } from "./perform.ts";
import { keyOf, reasonAgainst, targetIds } from "./targets.ts";

const DOUBLE_CLICK_MS = 500;
const ACTION = "target20.action";
const DraggedAction = v.object({
  type: v.literal(ACTION),
  ...{ actor: v.string(), key: v.string(), name: v.string(), img: v.nullable(v.string()) },
});
const DraggedItem = v.object({ type: v.literal("Item"), uuid: v.string() });

let last = { wish: "", at: -Infinity };

/** A macro is not told how it was clicked, so a double click shows only in its timing. */
function isHasty(...parts: string[]): boolean {
  const now = { wish: parts.join(), at: performance.now() };
  const hasty = now.wish === last.wish && now.at - last.at < DOUBLE_CLICK_MS;
  if (!hasty) last = now;
  return hasty;
}

/** A macro made from one orc serves whichever of its kind is selected. */
function actorFor(actor: Actor.Implementation | null): Actor.Implementation | null {
  if (!actor) return null;
  return selectedTokens().find(({ actorId }) => actorId === actor.id)?.actor ?? actor;
}

/** Does what one of an actor's buttons does. `action` is a command without its figure, such as `{ do: "stand" }`. */
export async function act(actorUuid: string, action: object): Promise<boolean> {
  const actor = actorFor(findDocument("Actor", actorUuid));
  if (!actor) warn(words("Notice.macroOrphan"));
  return actor !== null && perform(actingFigureOf(actor), JSON.stringify(action));
}

/** Attacks the user's target with a weapon, in the first of its ways that the rules allow now. */
export async function attack(weaponUuid: string): Promise<boolean> {
  const weapon = findDocument("Item", weaponUuid);
  const actor = actorFor(weapon?.actor ?? null);
  const by = actor ? actingFigureOf(actor) : "";
  const roster = rosterAround(by, targetIds());
  const figure = findFigure(roster.battle, by);
  const ways = (figure ? offersOf(roster, figure) : []).filter((offer) => offer.aimed && offer.weapon === weapon?.id);
  const way = ways.find((offer) => !reasonAgainst(roster, offer)) ?? ways[0];
  if (!way) warn(words("Notice.macroOrphan"));
  return way !== undefined && perform(by, keyOf(way.command));
}

/** The calls that hotbar macros make. */
export const macros = {
  act: async (actorUuid: string, action: object): Promise<boolean> =>
    !isHasty(actorUuid, JSON.stringify(action)) && act(actorUuid, action),
  attack: async (weaponUuid: string): Promise<boolean> => !isHasty(weaponUuid) && attack(weaponUuid),
};

async function assign(slot: number, name: string, img: string | null, call: string): Promise<void> {
  const command = `game.target20.${call};`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.implementation.create({ name, type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function onDrop(data: unknown, slot: number): boolean {
  if (v.is(DraggedAction, data)) {
    const action = JSON.stringify(JSON.parse(data.key));
    void assign(slot, data.name, data.img, `act(${JSON.stringify(data.actor)}, ${action})`);
    return false;
  }
  const item = v.is(DraggedItem, data) ? findDocument("Item", data.uuid) : null;
  if (item?.type !== "weapon" || !item.actor) return true;
  const name = say("Label.by", { name: item.actor.name, deed: item.name });
  void assign(slot, name, item.img, `attack(${JSON.stringify(item.uuid)})`);
  return false;
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => onDrop(data, slot));
}

/** Lets the action buttons within `root` be dragged. */
export function allowDragging(root: HTMLElement, actorAt: (button: Element) => Actor.Implementation | undefined): void {
  const onDragStart = (event: DragEvent): void => {
    const button = event.composedPath().find((node): node is HTMLElement => "dataset" in node);
    const key = button?.dataset.key;
    const actor = button && actorAt(button);
    if (!key || !actor) return;
    // Or the row around the button would drag its item instead.
    event.stopPropagation();
    const name = say("Label.by", { name: actor.name, deed: button.getAttribute("aria-label") ?? "" });
    const img = button.querySelector("img")?.getAttribute("src") ?? actor.img;
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: ACTION, actor: actor.uuid, key, name, img }));
  };
  root.addEventListener("dragstart", onDragStart, { capture: true });
}
