// Reads one block's entries into a monster, and accounts for every entry that gave no number.
import { type Field, isStat } from "./labels.ts";
import {
  type Block,
  doubt,
  type Entry,
  type Finding,
  LONGEST_VALUE,
  printedAs,
  type Reading,
  warning,
} from "./reading.ts";
import { plain } from "./tidy.ts";
import { readArmour, readAscending } from "./values/armour.ts";
import { readBlows } from "./values/blows.ts";
import { readHitDice, readHitPoints } from "./values/hit-dice.ts";
import { readAppearing, readMorale, readTreasure } from "./values/lesser.ts";
import { readMove } from "./values/move.ts";
import { readCount, readName } from "./values/name.ts";

type Reader = (text: string, entry: Entry, soFar: Reading) => Finding | null;

/** In the order of reading: where two give the same number, the later wins. */
const READERS: [Field, Reader][] = [
  ["name", (_text, { value }) => readName(value)],
  ["count", (_text, { value }) => readCount(value)],
  ["ascending", readAscending],
  ["ac", readArmour],
  ["hd", readHitDice],
  ["hp", readHitPoints],
  ["move", (text, _entry, { likely }) => readMove(text, likely.ac !== undefined)],
  ["fly", (text) => ({ fly: readMove(text, false)?.move ?? null, more: true })],
  ["morale", readMorale],
  ["appearing", readAppearing],
  ["treasure", (text, { label }) => readTreasure(text, label)],
];

function blank({ warnings }: Block): Reading {
  return {
    ...{ name: null, count: null, ac: null, hd: null, hp: [], move: null, blows: null, damage: [], morale: null },
    ...{ hpAlike: false, fly: null, appearing: null, treasure: null, likely: {}, notes: [], warnings: [...warnings] },
  };
}

/** Adds a finding to the reading. True if the entries that it came from must be kept in the notes. */
function take(reading: Reading, finding: Finding | null, source: Entry[]): boolean {
  const { more = false, doubtful = false, warnings = [], likely, ...numbers }: Finding = finding ?? { doubtful: true };
  Object.assign(reading, numbers);
  Object.assign(reading.likely, likely);
  reading.warnings.push(...warnings);
  if (doubtful) reading.warnings.push(doubt(finding ? "partly" : "unread", source.map(printedAs).join("; ")));
  return more || doubtful;
}

/** Adds what the entries say, and returns those that are used up. */
function takeEntries(reading: Reading, first: Map<Field, Entry>): Entry[] {
  // In "AC - 5, HD - 2" the dash is no minus.
  const dashed = (["hd", "move"] as const).some((field) => /^[-–—]/.test(first.get(field)?.value ?? ""));
  const textOf = (entry?: Entry): string => plain(entry?.value ?? "").replace(dashed ? /^- ?/ : /^$/, "");
  const used: Entry[] = [];
  for (const [field, read] of READERS) {
    const entry = first.get(field);
    if (entry && !take(reading, read(textOf(entry), entry, reading), [entry])) used.push(entry);
  }
  const [attacks, damage] = [first.get("attacks"), first.get("damage")];
  const both = [attacks, damage].filter((entry) => entry !== undefined);
  return take(reading, readBlows(textOf(attacks), textOf(damage)), both) ? used : [...used, ...both];
}

function checkWhole(reading: Reading, first: Map<Field, Entry>): void {
  const { count, hp, hpAlike, warnings } = reading;
  if (count !== null && hpAlike) reading.hp = new Array<number>(count).fill(hp[0] ?? 1);
  else if (count !== null && hp.length > 1 && hp.length !== count)
    warnings.push(warning("hpCount", { count, given: hp.length }));
  if (reading.name === null) warnings.push(warning("missing.name"));
  for (const field of ["ac", "hd", "move"] as const) {
    if (reading[field] === null && !first.has(field)) warnings.push(warning(`missing.${field}`));
  }
}

export function readMonster(block: Block): Reading {
  const reading = blank(block);
  take(reading, readName(block.heading), []);
  const entries = block.entries.filter(({ value }) => value !== "" && !/^[-–—]$/.test(value));
  const first = new Map<Field, Entry>();
  for (const entry of entries) {
    const earlier = first.get(entry.field);
    const fault = entry.value.length > LONGEST_VALUE ? "unread" : earlier && earlier.value !== entry.value && "twice";
    if (fault && isStat(entry.field)) reading.warnings.push(doubt(fault, printedAs(entry)));
    if (!fault && !earlier) first.set(entry.field, entry);
  }
  const used = new Set(takeEntries(reading, first));
  checkWhole(reading, first);
  reading.notes = [...entries.filter((entry) => !used.has(entry)).map(printedAs), ...block.remarks];
  return reading;
}
