// Dice as the old books print them: "2d4", "d6+1", "2-8".
import { parseFormula } from "../../../engine/index.ts";

const USUAL = [4, 6, 8, 10, 12, 20];

/** The dice or the range, and every bonus after it. "+ 1 level" is no bonus. */
export const DICE = String.raw`(?:\d* ?(?<![a-z])d\d+|\d+ ?(?:-|to) ?\d+(?!d\d))(?: ?(?:[+-]|plus) ?(?:\d*d\d+|\d+)(?!\d| (?:energy )?levels?\b))*`;

/** The dice that span a range: plain dice if there are any, or else the fewest with a bonus. */
function diceFor(least: number, most: number): { count: number; sides: number } | undefined {
  const spread = most - least;
  const plainSides = most / least;
  if (spread <= 0) return undefined;
  if (USUAL.includes(plainSides)) return { count: least, sides: plainSides };
  if ([2, 3, ...USUAL].includes(spread + 1)) return { count: 1, sides: spread + 1 };
  if (plainSides === 3) return { count: least, sides: 3 };
  const sides = most === 100 && least === 1 ? 100 : (USUAL.findLast((each) => spread % (each - 1) === 0) ?? spread + 1);
  return { count: spread / (sides - 1), sides };
}

/** A match of `DICE`, or a bare number, as a formula. Null if it is none that can be rolled. */
export function formulaOf(printed: string): string | null {
  const text = printed
    .replaceAll("plus", "+")
    .replace("to", "-")
    .replaceAll(" ", "")
    .replace(/(?<!\d)d/g, "1d");
  const [, least, most, rest = ""] = /^(\d+)-(\d+)(?![\dd])(.*)$/.exec(text) ?? [];
  if (least === undefined) return parseFormula(text)?.text ?? null;
  const dice = diceFor(Number(least), Number(most));
  // "1-6+1-4" is two ranges, and not a range less three.
  const [, low, high] = /^\+(\d+)-(\d+)$/.exec(rest) ?? [];
  const added = low ? formulaOf(`${low}-${high}`) : rest;
  const formula = dice && added !== null ? parseFormula(`${dice.count}d${dice.sides}${low ? "+" : ""}${added}`) : null;
  if (!dice || !formula) return null;
  const plus = formula.plus + Number(least) - dice.count;
  const terms = formula.dice.map(({ count, sides, sign }) => `${sign < 0 ? "-" : "+"}${count}d${sides}`).join("");
  return parseFormula(terms.slice(1) + (plus === 0 ? "" : plus < 0 ? String(plus) : `+${plus}`))?.text ?? null;
}

/** Splits at each match of `joint` that is outside round brackets. */
export function splitOutside(text: string, joint: RegExp): string[] {
  const masked = text.replace(/\([^()]*\)/g, (inner) => `(${"_".repeat(inner.length - 2)})`);
  const parts: string[] = [];
  let from = 0;
  for (const { 0: found, index } of masked.matchAll(joint)) {
    parts.push(text.slice(from, index));
    from = index + found.length;
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}
