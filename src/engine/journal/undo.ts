import type { Battle } from "../battle.ts";
import { findFigure, setStatus } from "../figure.ts";
import { type Change, changesBetween, isEqual, slotOf, workingCopy } from "./changes.ts";

/** A field that someone has changed again since. */
export interface Conflict {
  change: Change;
  now: unknown;
  /** For a count, what it would be if the difference were given back. */
  givenBack: number | null;
}

export interface Undoing {
  battle: Battle;
  changes: Change[];
  conflicts: Conflict[];
}

/** Fields whose differences add up, so that one can be taken back from among later ones. */
const COUNTS = new Set(["hp", "quantity", "feet"]);

function givenBackOf(battle: Battle, change: Change, now: unknown): number | null {
  const { field, before, after } = change;
  if (change.on === "fight" || !COUNTS.has(field)) return null;
  if (typeof before !== "number" || typeof after !== "number" || typeof now !== "number") return null;
  const most = field === "hp" ? Math.max(now, findFigure(battle, change.figure)?.maxHp ?? now) : Infinity;
  return Math.max(0, Math.min(most, now + before - after));
}

/**
 * Restores each field that still holds its `after` value. The others are conflicts: they are left alone, but for the
 * counts when `giveBack` is set.
 */
export function undo(from: Battle, journal: readonly Change[], { giveBack = false } = {}): Undoing {
  const battle = workingCopy(from);
  const conflicts: Conflict[] = [];
  for (const change of journal) {
    const slot = slotOf(battle, change);
    if (!slot || isEqual(slot.value, change.before)) continue;
    if (isEqual(slot.value, change.after)) slot.set(structuredClone(change.before));
    else {
      const givenBack = givenBackOf(battle, change, slot.value);
      conflicts.push({ change, now: slot.value, givenBack });
      if (giveBack && givenBack !== null) slot.set(givenBack);
    }
  }
  for (const [index, figure] of battle.figures.entries()) {
    const raised = from.figures[index]?.hp === 0 && figure.hp > 0;
    if (figure.hp === 0 || raised) setStatus(figure, "down", figure.hp === 0);
  }
  return { battle, changes: changesBetween(from, battle), conflicts };
}
