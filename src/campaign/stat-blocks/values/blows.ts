// The attacks and the damage, which books give apart or together, as one list of blows.
import { ARMS } from "../labels.ts";
import { type Finding, MOST_BLOWS } from "../reading.ts";
import { DICE, formulaOf, splitOutside } from "./dice.ts";
import { NUMBER_WORDS } from "./name.ts";

/** Blows of one kind: "2 claws (1d3)". */
interface Strike {
  count: number | null;
  damage: string | null;
  /** A number in it went unread. */
  doubtful: boolean;
}

const NONE = /^(?:nil|none|0)$/;
const FIRST_DICE = new RegExp(DICE);
const FLAT = /^(\d+)(?: ?(?:hp|points?|pts?)\b.*| ?(?:\+|plus) ?[a-z].*| \([a-z ]+\)|\.0+)?$/;
const TIMES = /^(\d+) ?x ?|\(? ?\bx ?(\d+)\)?|(?<=\d)x ?(\d+)|^(\d+) (?=(?!to )[a-z]{3,} \(?\d+[d-]\d)/;
const NAMES_ARMS = new RegExp(ARMS);
const BETWEEN_ATTACKS = new RegExp(
  String.raw`[,;&]|/(?! ?(?:round|rd)\b)|\band\b|(?<=[a-z)] ?)(?:\+|plus) (?=\d+ ?x? [a-z]|[a-z ]+\(\d|${ARMS})`,
  "g",
);
/** "claw/claw/bite (1d4/1d4/1d8)" is the two entries run together. */
const BOTH_LISTS = /^((?:\d+ )?[a-z][a-z ]*(?:\/ ?(?:\d+ )?[a-z][a-z ]*)+) \(?(\d[\dd +-]*(?:\/[\dd +-]+)+)\)?$/;

function damageIn(text: string): Strike {
  const [times = "", ...counts] = TIMES.exec(text) ?? [];
  const rest = text
    .replace(times, " ")
    .replace(/(?<=\d) d (?=\d)/, "d")
    .trim();
  const dice = FIRST_DICE.exec(rest)?.[0] ?? FLAT.exec(rest)?.[1];
  const damage = dice === undefined ? null : formulaOf(dice);
  // A second roll or a bonus, as in "1d6 (+2)" or "1d4 fire + 1d6", must not be lost in silence.
  const [left = ""] = rest
    .replace(dice ?? "", "#")
    .replace(/(?<=# ?)\(([^()]*)\)/, (bracket, inner: string) => (formulaOf(inner) === damage ? "" : bracket))
    .split(/\bor\b|\bsave\b/);
  const doubtful =
    (dice !== undefined && !damage) || /[+-] ?\d(?! (?:energy )?level)|\dd\d|#[.,]\d|^-#|\d\.#/.test(left);
  return { count: times ? Number(counts.find(Boolean)) : null, damage, doubtful };
}

/** Of "2-8 or 1-4", the first that has dice. The rest are for the notes. */
function firstChoice(text: string, read: (choice: string) => Strike[]): Strike[] {
  const choices = splitOutside(text.replace(/[[\]]/g, ""), /,? ?\bor\b/g).map(read);
  return choices.find((strikes) => strikes.some(({ damage }) => damage !== null)) ?? choices[0] ?? [];
}

function damagesIn(text: string): Strike[] {
  return firstChoice(text, (choice) =>
    splitOutside(choice, /[,;&]|\/(?! ?(?:round|rd|turn)\b)|\band\b/g).map(damageIn),
  );
}

function attackIn(text: string, index: number): Strike[] {
  const worded = text.replace(/^[a-z]+(?= (?!hand))/, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word));
  const [lead = "", number] = /^(\d+)(?:\.0+)?(?: ?x(?![a-z]) ?| (?![-+] ?\d|to \d)|(?=\()|$)/.exec(worded) ?? [];
  const rest = worded.slice(lead.length);
  const bracket = [...rest.matchAll(/\(([^()]*)\)/g)].find(
    ([, inner = ""]) => FIRST_DICE.test(inner) || FLAT.test(inner),
  );
  // "1-4" or "1d4 tentacles" is how many, and not how hard.
  if (!bracket && /^\d+ ?(?:-|to) ?\d|^\d*d\d+ [a-z]/.test(worded))
    return [{ count: NaN, damage: null, doubtful: true }];
  const outside = damageIn(bracket ? rest.replace(bracket[0], "") : rest);
  const count = number === undefined ? outside.count : Number(number);
  const inside = bracket ? damagesIn(bracket[1] ?? "").filter(({ damage, doubtful }) => damage ?? doubtful) : [];
  if (inside.length > 1 && inside.length === (count ?? inside.length)) return inside;
  const [first = outside, second] = inside;
  // "1 bite, poison" is one blow.
  if (index > 0 && count === null && !bracket && !first.damage && !NAMES_ARMS.test(rest)) return [];
  const doubtful = first.doubtful || second !== undefined || (bracket !== undefined && outside.damage !== null);
  return [{ count: count ?? first.count, damage: first.damage, doubtful }];
}

function attacksIn(text: string): Strike[] {
  // "3/2" is three blows in two rounds.
  if (/^\d+ ?\/ ?\d+$/.test(text) || !/[a-z\d]/.test(text) || /^(?:varies|variable|special|see\b)/.test(text))
    return [];
  return firstChoice(text, (choice) => splitOutside(choice, BETWEEN_ATTACKS).flatMap(attackIn));
}

function totalOf(strikes: Strike[]): number {
  return strikes.reduce((sum, { count }) => sum + (count ?? 1), 0);
}

function spelt(strikes: Strike[]): (string | null)[] {
  return totalOf(strikes) <= MOST_BLOWS
    ? strikes.flatMap(({ count, damage }) => new Array<string | null>(count ?? 1).fill(damage))
    : [];
}

/** Each blow's damage, or nothing if the two lists do not fit. */
function matched(attacks: Strike[], damages: Strike[]): (string | null)[] {
  const listed = spelt(damages);
  if (attacks.length === 0 || listed.length === totalOf(attacks)) return listed;
  if (listed.length !== 1 && listed.length !== attacks.length) return [];
  return spelt(
    attacks.map((attack, index) => ({ ...attack, damage: listed[listed.length === 1 ? 0 : index] ?? null })),
  );
}

/** `doubtful` covers both entries, as either may be at fault when they do not agree. */
export function readBlows(attackText: string, damageText: string): Finding {
  if (NONE.test(attackText) || (attackText === "" && NONE.test(damageText))) return { blows: 0 };
  const [, names, dice] = (damageText === "" && BOTH_LISTS.exec(attackText)) || [];
  if (names && dice) return readBlows(names, dice);
  const found = attacksIn(attackText);
  const attacks = totalOf(found) <= MOST_BLOWS ? found : [];
  const damages = damagesIn(damageText);
  const each = damages.length > 0 ? matched(attacks, damages) : spelt(attacks);
  const damage = each.filter((dice) => dice !== null);
  const unreadAttacks = attackText !== "" && attacks.length === 0;
  const doubtful =
    unreadAttacks ||
    // "1d6 x 10" is likelier to be one great blow.
    (attacks.length === 0 && damages.some(({ count }) => (count ?? 1) >= 10)) ||
    [...attacks, ...damages].some((strike) => strike.doubtful) ||
    (damage.length === 0 ? damageText !== "" : damage.length < each.length);
  const more = /[a-z]{2}/.test(`${attackText} ${damageText}`);
  if (damage.length > 0 && !unreadAttacks) return { blows: damage.length, damage, doubtful, more };
  const likely = spelt(damages).filter((dice) => dice !== null);
  return { blows: attacks.length > 0 ? totalOf(attacks) : null, likely: { damage: likely }, doubtful, more };
}
