// The values that take one pattern each.
import type { Finding } from "../reading.ts";
import { DICE, formulaOf } from "./dice.ts";

/** A printed score is rolled under on 2d6. Ours is a modifier, and 8 is the score that needs none. */
const EVEN_MORALE = 8;
const MOST_MODIFIER = 6;
const HOW_MANY = new RegExp(String.raw`^(?:${DICE}|\d+)(?= ?\(|$|,)`);

export function readMorale(text: string): Finding | null {
  if (/^(?:nil|none|n\/?a)$/.test(text)) return { more: true };
  const [, sign, digits, rest = ""] = /^([+-]?) ?(\d+)(?:\.0+)?(.*)$/.exec(text) ?? [];
  if (digits === undefined || /^(?:d\d|[.,]\d| ?%| ?[-+] ?\d| to \d)/.test(rest)) return null;
  const [number, more] = [Number(digits), rest !== ""];
  if (sign || number === 0) return number <= MOST_MODIFIER ? { morale: Number(`${sign}${digits}`) || 0, more } : null;
  return number >= 2 && number <= 12 ? { morale: number - EVEN_MORALE, more } : null;
}

/** The number in brackets is for the lair, and stays in the notes. */
export function readAppearing(text: string): Finding {
  const [dice] = HOW_MANY.exec(text) ?? [];
  const appearing = dice === undefined || dice === "0" ? null : formulaOf(dice);
  return { appearing, more: true };
}

/** The 1974 types go from A to I. Roman numerals are another game's hoard classes. */
export function readTreasure(text: string, label: string): Finding {
  const [, letter] = /hoard/i.test(label) ? [] : (/^(?:type )?([a-i])$/.exec(text) ?? []);
  return letter ? { treasure: letter.toUpperCase() } : { more: true };
}
