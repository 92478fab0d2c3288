// Tables with a heading for each column, and a monster on each row.
import { type Field, fieldNamed, isStat, isVital } from "../labels.ts";
import { blocksInProse } from "../prose/blocks.ts";
import { type Block, doubt, type Entry } from "../reading.ts";
import { lineAt, rowAt, type Separator, SEPARATORS } from "./cells.ts";

export interface Header {
  separator: Separator;
  columns: { field: Field; label: string }[];
  next: number;
}

const MOST_COLUMNS = 100;
const LONGEST_HEADER = 2000;

export function headerAt(text: string, from: number): Header | undefined {
  const line = lineAt(text, from);
  if (line.length > LONGEST_HEADER || !/a\.?c|h\.?d|armo|hit/i.test(line)) return undefined;
  for (const separator of SEPARATORS.filter((each) => line.includes(each))) {
    const { cells, next } = rowAt(text, from, separator);
    const fields = cells.slice(0, MOST_COLUMNS).map(fieldNamed);
    const stats = new Set(fields.filter(isStat));
    const numbered = cells.some((cell) => /^[-–]?\d|: ?\d/.test(cell));
    if (numbered || !fields.some(isVital) || stats.size < (fields.includes("name") ? 1 : 2)) continue;
    // A sentence about AC and HD is no heading.
    if (separator === " " && fields.slice(1).includes(undefined)) continue;
    const unknown = fields.findIndex(
      (field, index) => !field && cells[index] !== "" && !/^(?:d\d+|roll|id|room)$/i.test(cells[index] ?? ""),
    );
    const firstStat = fields.findIndex(isStat);
    const typed = cells.findIndex((cell) => /^type$/i.test(cell));
    const blank = cells.slice(0, firstStat).lastIndexOf("");
    const candidates = [fields.indexOf("name"), unknown < firstStat ? unknown : -1, typed, blank, unknown];
    const named = candidates.find((index) => index >= 0);
    const columns = fields.map((field, index) => ({
      field: index === named ? "name" : field && field !== "name" ? field : "other",
      label: cells[index] ?? "",
    })) satisfies Header["columns"];
    return { separator, columns, next };
  }
  return undefined;
}

function entryOf({ field, label }: Header["columns"][number], cell: string): Entry {
  const inFeet = field === "move" && /\b(?:ft|feet)\b/i.test(label);
  return { field, label, value: inFeet ? cell.replace(/^\d+(?=$|[ /])(?! ?f)/, "$&'") : cell };
}

/** Null for a row that is no monster's: a title, a rule, a total, or text that follows the table. */
export function blockInRow({ columns, separator }: Header, cells: string[]): Block | null {
  const entries = columns.slice(0, cells.length).map((column, index) => entryOf(column, cells[index] ?? ""));
  const filled = entries.filter(({ value }) => /[^-–—:= ]/.test(value));
  const stats = filled.filter(({ field }) => isStat(field));
  const numbers = stats.filter(({ value }) => /^[-–−[]?\d/.test(value));
  const name = filled.find(({ field }) => field === "name")?.value ?? "";
  const gridded = separator === "\t" || separator === "|";
  const whole = cells.length === columns.length && separator !== " " && !/\p{L}[.!?]$/u.test(cells.at(-1) ?? "");
  if (stats.length === 0 || /^(?:totals?|sum|average)\b/i.test(name)) return null;
  if (!whole && numbers.length < Math.min(gridded ? 1 : 2, stats.length)) return null;
  if (separator === " " && numbers.length < 2) return null;
  if (numbers.length === 0 && blocksInProse(cells.join("; ")).length > 0) return null;
  const extra = cells.slice(columns.length).filter(Boolean).join(" ");
  return {
    heading: "",
    entries: filled,
    remarks: extra ? [extra] : [],
    warnings: extra ? [doubt("extraCells", extra)] : [],
  };
}
