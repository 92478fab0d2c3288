// Finds where each label's value ends, across broken lines and brackets.
import { ALIGNMENT, type Field, isStat, isVital } from "../labels.ts";
import { type Entry, LONGEST_VALUE } from "../reading.ts";
import { oneLine, plain, trimmed } from "../tidy.ts";
import { LIST_NUMBER } from "../values/name.ts";
import { type Mark, marksIn } from "./marks.ts";

export interface Span extends Entry {
  from: number;
  to: number;
}

const GLANCE = 100;
/** What may follow a comma and still belong to the value. Other fields run on to the next label. */
const AFTER_COMMA: Partial<Record<Field, RegExp>> = {
  ...Object.fromEntries(["ac", "ascending", "hd", "morale", "count"].map((field) => [field, /^(?:or|but)\b/])),
  hp: /^(?:and |& )?\d/,
  move: /^(?:\d|or\b|(?:fl|fly|flying|sw|swim|swimming|br|burrow|climb|jp|wb)\b)/,
  damage: /^(?:\d|(?:or|and|plus)\b|[^,;]{0,30}\d?[d-]\d)/,
  attacks: new RegExp(`^(?!${ALIGNMENT})`),
};
/** The next monster's name, where nothing but a space parts it from a value. */
const NAME_AT_END = /(?<=[\d)\]'"’”,] )\p{Lu}[\p{L}'’ -]{1,60}(?:\(\d{1,4}\))? ?[:(]\s?$/u;
/** A name with no colon, which a line's start alone sets apart: "goblin AC 7", "4 goblins, AC 7". */
const BARE_NAME = /^(?!each|feet|fly)(?:\d+ [\p{L} ]+,? |[\p{L} ]+\s)$/u;

/** Where each bracket closes. One that stays open for long was never closed. */
function closersIn(text: string): Map<number, number> {
  const [closers, open] = [new Map<number, number>(), new Array<number>()];
  for (const { 0: sign, index } of text.matchAll(/[()[\]]|\n\n/g)) {
    if (sign === "\n\n") open.length = 0;
    else if ("([".includes(sign)) open.push(index);
    else {
      const from = open.pop();
      if (from !== undefined && index - from < LONGEST_VALUE) closers.set(from, index);
    }
  }
  return closers;
}

function endsSentence(before: string, after: string): boolean {
  if (!/^(?:\s|$)/.test(after)) return false;
  return !/\b(?:ft|in|vs|pts?|no|lbs?|e\.g)$/i.test(before) || /^\s?\p{Lu}/u.test(after);
}

/** Whether all that stands before the next label is the next monster's name. */
function isHeading(ahead: string): boolean {
  return /^(?:[^\n,;().]|\([^()]*\))*[:(]\s?$/.test(ahead) && /\p{L}/u.test(ahead);
}

/** `next` is the label that `ahead` leads up to. */
function runsOnToNextLine(
  field: Field,
  value: string,
  ahead: string,
  next: Field | undefined,
  listed: boolean,
): boolean {
  if (value.trim() === "") return isStat(field) || !isHeading(ahead);
  if (ahead.startsWith("\n") || isHeading(ahead)) return false;
  if (/(?:[,/+&×–-]|\b(?:or|and|plus|by|x))$/.test(value) || /^(?:[([/+&×–-]|or\b)/.test(ahead)) return true;
  if (LIST_NUMBER.test(ahead) && isHeading(ahead.replace(LIST_NUMBER, ""))) return false;
  if (isVital(next) && BARE_NAME.test(ahead)) return false;
  // In a list of one label to a line, any other line is a thing of its own.
  return (!listed || /^[^\n]{0,30}[,;]\s?$/.test(ahead)) && /^[\p{Ll}\d]/u.test(ahead);
}

function endOfValue(text: string, marks: Mark[], index: number, mark: Mark, closers: Map<number, number>): number {
  const listed = mark.from === 0 || text[mark.from - 1] === "\n";
  let next = index + 1;
  for (let at = mark.to; at < text.length; at++) {
    while ((marks[next]?.from ?? Infinity) < at) next++;
    const [sign, limit] = [text.charAt(at), marks[next]?.from ?? text.length];
    if (at < limit && !";|)•·.\n,([".includes(sign)) continue;
    const behind = (): string => text.slice(Math.max(mark.to, at - GLANCE), at);
    const ahead = (): string => text.slice(at + 1, Math.min(limit, at + GLANCE));
    if (at === limit) return at - (NAME_AT_END.exec(behind())?.[0].length ?? 0);
    if (";|)•·".includes(sign)) return at;
    if (sign === "." && endsSentence(behind(), text.slice(at + 1, at + 3))) return at;
    if (sign === "\n" && !runsOnToNextLine(mark.field, behind(), ahead(), marks[next]?.field, listed)) return at;
    if (sign === "," && (isHeading(ahead().trim()) || AFTER_COMMA[mark.field]?.test(plain(ahead())) === false))
      return at;
    const closer = closers.get(at);
    if (closer === undefined) continue;
    // Labels in brackets are part of the value, as in "HD 1 (hp 4)", unless they are a stat block themselves.
    const inside = marks.slice(next, next + 4).filter(({ from, field }) => from < closer && isStat(field));
    if (inside.length < 2 || !inside.some(({ field }) => isVital(field))) at = closer;
  }
  return text.length;
}

export function spansIn(text: string): Span[] {
  const [marks, closers] = [marksIn(text), closersIn(text)];
  const spans: Span[] = [];
  for (const [index, mark] of marks.entries()) {
    const { field, label, from, leading = "" } = mark;
    if (from < (spans.at(-1)?.to ?? 0)) continue;
    const to = endOfValue(text, marks, index, mark, closers);
    const value = trimmed(oneLine(leading + text.slice(mark.to, to)), " ", " ,/(-–—").replace(/ and$/, "");
    spans.push({ field, label, value, from, to });
  }
  return spans;
}
