import { type Finding, warning } from "../reading.ts";

/** The two scales add up to this: 9 [10], 2 [17]. */
const BOTH_SCALES = 19;
const [BEST, WORST] = [-20, 10];

function descending(ac: number, rest: string): Finding | null {
  return ac >= BEST && ac <= WORST ? { ac: ac || 0, more: rest !== "" } : null;
}

export function readAscending(text: string): Finding | null {
  const [, number, rest = ""] = /^\[?(\d{1,2})\]?(?![\d.])(.*)$/.exec(text) ?? [];
  return number === undefined ? null : descending(BOTH_SCALES - Number(number), rest);
}

export function readArmour(text: string): Finding | null {
  if (text.startsWith("[")) return readAscending(text);
  const [, first, other, rest = ""] =
    /^((?:- ?|\+)?\d{1,2})(?:\.0+)?(?: ?[[(/] ?(-?\d{1,2})(?: ?[\])]|$))?(.*)$/.exec(text) ?? [];
  // "5-7", "5 to 7" and "5+1" name no one number.
  if (first === undefined || /^(?:[\dd%]|-$|[.,]\d| ?[-+] ?\d| to \d)/.test(rest)) return null;
  const [ac, second] = [Number(first.replace(" ", "")), Number(other)];
  const paired = [BOTH_SCALES, BOTH_SCALES + 1].includes(ac + second);
  if (paired) return descending(Math.min(ac, second), rest);
  if (ac <= WORST) return descending(ac, (other ?? "") + rest);
  // Games that count upwards start from 10, 11 or 12, and the block does not say which.
  const likely = BOTH_SCALES - ac;
  return likely < BEST ? null : { likely: { ac: likely }, more: true, warnings: [warning("ascending", { ac })] };
}
