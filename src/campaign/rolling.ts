// Rolling dice, and looking up what they give.
import { type Dice, parseFormula, rollFormula } from "../engine/index.ts";

export const totalOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

/** Throws if the text is no formula. */
export function rollTotal(dice: Dice, purpose: string, text: string): number {
  const formula = parseFormula(text);
  if (!formula) throw new Error(`"${text}" is no dice formula.`);
  return rollFormula(dice, purpose, formula).total;
}

/** A table's rows, each with the highest roll that gives it. */
export type Bands<Result> = readonly [readonly [number, Result], ...(readonly [number, Result])[]];

/** A roll past the table's end gives its last row. */
export function lookUp<Result>(bands: Bands<Result>, roll: number): Result {
  return (bands.find(([highest]) => roll <= highest) ?? bands.at(-1) ?? bands[0])[1];
}
