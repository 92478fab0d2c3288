import { parseHitDice } from "../../../engine/index.ts";
import { type Finding, MOST_MONSTERS, warning } from "../reading.ts";

const MOST_HP = 9999;
const HP = String.raw`(?:h\.?p\.?s?|hit points?)`;
const HP_IN_BRACKETS = new RegExp(
  String.raw`[([] ?(?:${HP}:? ?(\d[^()[\]]*)|(\d[\d, ]*?) ?${HP}( each)?|(\d+)) ?[)\]]`,
);
const HP_AFTER = new RegExp(String.raw`^,? (\d+) ?${HP}$`);
const HP_ALONE = new RegExp(String.raw`^(?:(\d+)|1 ?[d-] ?([2-8])) ?${HP}$`);

/** "9, 4, 11" or "5 each". */
export function readHitPoints(text: string): Finding | null {
  const [, list, rest = ""] =
    /^(\d+(?: ?x ?\d+)?(?:(?: ?[,/&;] ?(?:and )?| and | )\d+(?: ?x ?\d+)?)*)(?:\.0+)?(.*)$/.exec(text) ?? [];
  // Which of the two is the count in "3x4" depends on the publisher, and "1-4" is no one number.
  if (list === undefined || list.includes("x") || /^(?:d\d|[.%]\d| ?[-+x] ?\d| to \d)/.test(rest)) return null;
  const hp = list.split(/\D+/).map(Number);
  if (hp.length > MOST_MONSTERS || hp.some((each) => each < 1 || each > MOST_HP)) return null;
  const [each = ""] = /^ ?(?:hp )?\(?(?:each|ea\b\.?|apiece)\)?|^ ?hp$/.exec(rest) ?? [];
  return { hp, hpAlike: hp.length === 1 && /ea|ap/.test(each), more: rest !== each };
}

/** For the smallest monsters, books give hit points in place of hit dice. */
function lessThanADie(text: string): Finding | null {
  const [found, points, sides] = HP_ALONE.exec(text) ?? /^()1?d([2-4])$/.exec(text) ?? [];
  if (found === undefined) return null;
  if (!points) return { hd: Number(sides) <= 4 ? "1/2" : "1", more: true };
  const likely = Number(points) <= 4 ? { hd: "1/2" } : {};
  return { ...readHitPoints(`${points} each`), likely, more: true, warnings: [warning("missing.hd")] };
}

export function readHitDice(text: string): Finding | null {
  const small = lessThanADie(text);
  if (small) return small;
  const [, half, whole, die, sign, plus, rest = ""] =
    /^(?:(1 ?\/ ?2|0?[.,]5)|(\d+)(?:\.0+|(d(?:6|8|10)))?(?: ?([+-]) ?(\d+))?)(.*)$/.exec(text) ?? [];
  const hd = half ? "1/2" : `${whole}${sign ?? ""}${plus ?? ""}`;
  // "1-1" and "3-1" take one away, but "6-8" is a choice of sizes.
  const range = sign === "-" && Number(plus) > Number(whole);
  if (range || !parseHitDice(hd) || /^(?:[\da-z%]|[.,]\d| ?[-+/] ?|,? (?:to|or) \d| \d+\/)/.test(rest)) return null;
  const [points = "", ...parts] = HP_IN_BRACKETS.exec(rest) ?? HP_AFTER.exec(rest) ?? [];
  const hp = points === "" ? {} : readHitPoints(parts.filter(Boolean).join(""));
  if (!hp) return { hd, more: true, doubtful: true };
  return { ...hp, hd, more: die !== undefined || hp.more === true || rest.trim() !== points.trim() };
}
