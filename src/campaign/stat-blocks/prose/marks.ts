// Finds the labels in running text, and tells them from the same words in a sentence.
import { ANY_LABEL, type Field, isStat, type Label, labelFound } from "../labels.ts";
import { oneLine, plain } from "../tidy.ts";

export interface Mark {
  field: Field;
  label: string;
  from: number;
  /** Where its value starts. */
  to: number;
  /** A value that comes before its label, as in "4 HD". */
  leading?: string;
}

const LABEL = new RegExp(
  String.raw`(?<![\p{L}\d#'’<=])(?:${ANY_LABEL})(?![\p{L}'’>])(?<joint>(?: ?\.{2,60}|\.)? ?[:=]?[ |]{0,3})`,
  "giu",
);
/** Labels that are everyday words too. */
const EVERYDAY =
  /^(?:move(?:ment)?|speed|attacks?|at|blows|hits|damage|dam|d|armou?r|mor|saves?|specials?|size|level|lair|treasure|hoard|con|to hit|no|number|count|type|name|monsters?|creatures?|notes?|spells|fly(?:ing)?)$/i;
const LEADING = /(?<=[,;:(\n] ?)(?:\d{1,3}(?:d\d{1,2})?(?: ?[-–+/] ?\d{1,2})?) ?$/;
const MAY_FOLLOW: Field[] = ["hd", "hp", "attacks", "damage"];
const GLANCE = 48;

function isLabel(text: string, { field, label, from, to }: Mark, { starts }: Label, colon: boolean): boolean {
  const before = text.slice(Math.max(0, from - 2), from);
  const [line = ""] = text
    .slice(to, to + GLANCE)
    .trimStart()
    .split("\n");
  const value = plain(line);
  const parted = from === 0 || /[,;:(|\n] ?$/.test(before);
  const everyday = EVERYDAY.test(label);
  if (everyday && /\p{L} $/u.test(before) && /^\p{Ll}/u.test(label)) return false;
  // Not "Rust Monster:".
  if (field === "name" || field === "count") return colon && parted && (field === "name" || /^\d/.test(value));
  // Not the saves "D12 W13", the die "d6", nor treasure type D.
  if (/^d$/i.test(label) && !colon) {
    const apart = to > from + 1;
    return (apart ? /^-? ?\d*(?:d| ?- ?)\d/ : /^\d+[-d]\d/).test(value) || (apart && parted && starts.test(value));
  }
  if (/^at$/i.test(label) && !colon)
    return (label === "AT" || /[,;] ?$/.test(before)) && /^\d+(?! [a-z]|\d)/.test(value);
  if (colon || starts.test(value)) return field !== "special" || colon || parted || /^S[A-Z]$/.test(label);
  // A value that cannot be read must still be found, to be listed.
  return isStat(field) && (everyday ? /[,;] ?$/.test(before) && /^\p{Lu}/u.test(label) : parted);
}

/** "4 HD", "10hp" or "2 attacks", with no number after it. */
function withLeadingValue(text: string, mark: Mark): Mark | undefined {
  if (!MAY_FOLLOW.includes(mark.field)) return undefined;
  const end = mark.from + mark.label.length;
  if (!/^(?: each)?(?:[,;)]|\.?(?:\n(?!\d)|$)|\. \D)/.test(text.slice(end, end + 8))) return undefined;
  const [leading] = LEADING.exec(text.slice(Math.max(0, mark.from - 12), mark.from)) ?? [];
  return leading === undefined ? undefined : { ...mark, from: mark.from - leading.length, to: end, leading };
}

export function marksIn(text: string): Mark[] {
  const marks: Mark[] = [];
  for (const match of text.matchAll(LABEL)) {
    const [found, joint = ""] = [labelFound(match), match.groups?.joint];
    if (!found) continue;
    const label = oneLine(match[0].slice(0, match[0].length - joint.length));
    const mark = { field: found.field, label, from: match.index, to: match.index + match[0].length };
    const last = marks.at(-1);
    const led = withLeadingValue(text, mark);
    // In "HD: 1 hp" the number is taken already.
    if (led && (!last || (led.from > last.to && last.field !== "special"))) marks.push(led);
    else if (isLabel(text, mark, found, /[:=]/.test(joint))) {
      // "Monster: AC 5" and "Al: AC 5" are names.
      const isName = last?.to === mark.from && !isStat(last.field) && text.slice(last.from, last.to).includes(":");
      if (isName) marks.pop();
      marks.push(mark);
    }
  }
  return marks;
}
