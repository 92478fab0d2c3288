import type { Figure } from "../../engine/index.ts";

/** The levels to a step of the 1974 attack matrix. */
const LEVELS_A_STEP: Partial<Record<string, number>> = { fighter: 3, cleric: 4, thief: 4, "magic-user": 5 };

/** Steps above the first. A monster counts as a fighter of its hit dice. */
export function matrixStepOf({ class: calling, level }: Figure): number {
  return Math.max(0, Math.floor((level - 1) / (LEVELS_A_STEP[calling ?? "fighter"] ?? 3)));
}
