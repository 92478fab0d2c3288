import {
  type Battle,
  type Figure,
  figuresWho,
  foesInContact,
  hasStatus,
  memoryOf,
  setStatus,
} from "../../engine/index.ts";

export const CLOSE = "close-quarters";
const memory = memoryOf(CLOSE);
const WITH = "with ";

const clinchesOf = (figure: Figure): string[] => memory.names(figure).filter((name) => name.startsWith(WITH));
const clinched = figuresWho((figure) => figure.memory.length > 0 && clinchesOf(figure).length > 0);

/** The foes that it is at close quarters with. Parting ends it, and so does taking the status off either. */
export function clinchedWith(battle: Battle, figure: Figure): Figure[] {
  if (!hasStatus(figure, CLOSE)) return [];
  return foesInContact(battle, figure).filter((foe) => hasStatus(foe, CLOSE) && memory.get(figure, WITH + foe.id));
}

export function clinch(a: Figure, b: Figure): void {
  for (const [figure, foe] of [[a, b] as const, [b, a] as const]) {
    memory.set(figure, WITH + foe.id, true);
    setStatus(figure, CLOSE, true);
  }
}

/** Forgets the clinches that have ended. */
export function settleClinches(battle: Battle): void {
  for (const figure of clinched(battle)) {
    const known = clinchesOf(figure);
    const kept = clinchedWith(battle, figure).map(({ id }) => WITH + id);
    for (const name of known) if (!kept.includes(name)) memory.set(figure, name, null);
    setStatus(figure, CLOSE, kept.length > 0);
  }
}
