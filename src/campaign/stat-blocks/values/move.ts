import { doubt, type Finding } from "../reading.ts";

const FEET_IN_INCH = 10;
/** The later basic games give feet in a turn, and a third of that in a round. */
const ROUNDS = 3;
const FASTEST = 100;
/** Nothing walks 60 inches, so a bare number from here up is feet. */
const SURELY_FEET = 60;

const RATE = String.raw`(\d+(?:\.\d+)?) ?(?:("|in(?:ch|ches)?\b\.?)|('|f(?:ee|oo)?t\b\.?))?(?: ?(?:\/|per |a )(turn|round|rd)\b)?(?: ?\( ?(\d+) ?(?:'|ft\.?|feet)? ?\))?`;
const FLY = "(?:fl|fly|flying|flight|flies)";
const FIRST = new RegExp(String.raw`^(?:(?:${FLY}|sw|swim|swimming|walk):? ?)?${RATE}`);
const FLYING = [String.raw`\b${FLY}[.:]? ?\(?${RATE}`, String.raw`${RATE} ?\(?(?:when |if )?${FLY}\b`].map(
  (pattern) => new RegExp(pattern),
);
/** The booklets' "9/15". Two strokes mean swimming. */
const SECOND = new RegExp(String.raw`^ ?\/ ?${RATE}$`);

function inchesIn([, number, inches, feet, period, inRound]: RegExpExecArray): number | null {
  const rate = Number(number);
  const bareFeet =
    (rate >= SURELY_FEET && rate % FEET_IN_INCH === 0) || (rate >= 30 && Number(inRound) * ROUNDS === rate);
  const inFeet = !inches && (feet !== undefined || bareFeet);
  const move = inFeet ? (rate * (period?.startsWith("r") ? ROUNDS : 1)) / FEET_IN_INCH : rate;
  return move <= FASTEST ? move : null;
}

/** `modern` is for a block whose AC counts upwards: there, 40' alone may well be the move in a round. */
export function readMove(printed: string, modern: boolean): Finding | null {
  if (/^(?:nil|none|immobile)$/.test(printed)) return { move: 0 };
  // Some modules give the move in a round alone, in its brackets.
  const text = printed.replace(/^\((\d+) ?'\)/, "$1'/round");
  const first = FIRST.exec(text);
  const move = first && inchesIn(first);
  if (!first || move === null) return null;
  const [found, number, inches, , period, inRound] = first;
  const rest = text.slice(found.length);
  if (/^(?:d\d|,\d{3}|%| ?[-+] ?\d| to \d| ?(?:m|met(?:er|re)s?|yards?|yds?|squares?|mph)\b)/.test(rest)) return null;
  const flying = SECOND.exec(rest) ?? FLYING.map((pattern) => pattern.exec(text)).find(Boolean);
  const fly = flying ? inchesIn(flying) : null;
  const rate = Number(number);
  if (modern && !inches && !period && !inRound && rate % FEET_IN_INCH === 0 && rate > 0 && rate <= SURELY_FEET)
    return { likely: { move: (rate * ROUNDS) / FEET_IN_INCH }, more: true, warnings: [doubt("feet", printed)] };
  return { move, fly, more: rest !== "" || !/^\d/.test(text) };
}
