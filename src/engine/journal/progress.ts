// A journal that is stored by several writes, and so may be cut short.
import type { Battle } from "../battle.ts";
import { type Change, combine, fieldOf, isEqual, slotOf, withBlankFormations } from "./changes.ts";
import { undo, type Undoing } from "./undo.ts";

export interface Progress {
  written: Change[];
  left: Change[];
  /** Changed by someone else before anyone saw whether they had been written. They are left alone either way. */
  unsure: Change[];
  /** What is being written, on or back. Null once a survey has sorted it into the others. */
  trying: Change[] | null;
}

function reversed(changes: readonly Change[]): Change[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before }));
}

export function setOut(changes: Change[], written: Change[] = []): Progress {
  return { written, left: changes, unsure: [], trying: changes };
}

/**
 * Finds out which writes got through. It has to be done before play goes on: after one more arrow, a quiver of 19
 * no longer says whether the first was taken from it.
 */
export function surveyed(from: Battle, progress: Progress): Progress {
  const { trying } = progress;
  if (!trying) return progress;
  const battle = withBlankFormations(from, [...trying, ...reversed(trying)]);
  const holds = (change: Change, value: unknown): boolean => isEqual(slotOf(battle, change)?.value, value);
  const landed = trying.filter((change) => holds(change, change.after));
  const unsure = trying.filter((change) => !holds(change, change.after) && !holds(change, change.before));
  const lost = new Set(unsure.map(fieldOf));
  const isSure = (change: Change): boolean => !lost.has(fieldOf(change));
  return {
    written: combine(progress.written, landed).filter(isSure),
    left: combine(reversed(landed), progress.left).filter(isSure),
    unsure: [...progress.unsure, ...unsure],
    trying: null,
  };
}

/** Does what is left. A count that has changed since takes the difference, and any other such field is left alone. */
export function finish(battle: Battle, { left }: Progress): Undoing {
  return undo(battle, reversed(left), { giveBack: true });
}

/** Takes back what was written, on the same terms. */
export function abandon(battle: Battle, { written }: Progress, later: readonly Change[] = []): Undoing {
  return undo(battle, written, { giveBack: true, later });
}
