// Splits one row of a table into its cells.
import { oneLine, trimmed } from "../tidy.ts";

/** Two spaces stand for columns that were lined up with spaces, and one for a table copied out of a PDF. */
export const SEPARATORS = ["\t", "|", ";", ",", "  ", " "] as const;
export type Separator = (typeof SEPARATORS)[number];

export interface Row {
  cells: string[];
  /** Where the next row starts. A quoted cell may hold line breaks. */
  next: number;
}

function cellPattern(separator: string): RegExp {
  const sign = `[${separator}\\n]`;
  // An inch mark in a bare cell is no quote.
  return new RegExp(`(?: {0,8}["“]((?:[^"]|""){0,2000}?)["”] {0,8}|([^${separator}\\n]*))(${sign}|$)`, "y");
}

const CELLS = new Map<string, RegExp>(["\t", "|", ";", ","].map((separator) => [separator, cellPattern(separator)]));

export function lineAt(text: string, from: number): string {
  const end = text.indexOf("\n", from);
  return text.slice(from, end < 0 ? text.length : end);
}

/** With single spaces, the name is every word before the first number, and brackets stay with what they follow. */
function words(line: string): string[] {
  const text = oneLine(line);
  const numbers = text.search(/ [-–−]?\d/);
  const split = (part: string): string[] => part.split(/ (?![([])/);
  return numbers < 0 ? split(text) : [text.slice(0, numbers), ...split(text.slice(numbers + 1))];
}

/** Spreadsheets guard "1-1" from becoming a date as '1-1 or ="1-1". */
function unguarded(cell: string): string {
  return oneLine(cell).replace(/^'(?=[-+\d])|^="(.*)"$/, "$1");
}

export function rowAt(text: string, from: number, separator: Separator): Row {
  const pattern = CELLS.get(separator);
  if (!pattern) {
    const line = lineAt(text, from);
    const cells = separator === " " ? words(line) : line.trim().split(/ {2,}/);
    return { cells, next: from + line.length + 1 };
  }
  const cells: string[] = [];
  pattern.lastIndex = from;
  let end: string | undefined = separator;
  while (end === separator) {
    const [, quoted, bare = "", sign] = pattern.exec(text) ?? [];
    cells.push(unguarded(quoted?.replaceAll('""', '"') ?? bare));
    end = sign;
  }
  // Markdown's outer bars are optional, row by row.
  if (separator === "|" && trimmed(lineAt(text, from), " ").startsWith("|")) cells.shift();
  return { cells, next: Math.max(pattern.lastIndex, from + 1) };
}
