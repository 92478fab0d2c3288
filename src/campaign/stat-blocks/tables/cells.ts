// Splits one row of a table into its cells.
import { oneLine } from "../tidy.ts";

/** Two spaces stand for columns that were lined up with spaces, and one for a table copied out of a PDF. */
export const SEPARATORS = ["\t", "|", ";", ",", "  ", " "] as const;
export type Separator = (typeof SEPARATORS)[number];

export interface Row {
  cells: string[];
  /** Where the next row starts. A quoted cell may hold line breaks. */
  next: number;
}

const MOST_LINES = 12;

function cellPattern(separator: string): RegExp {
  const sign = `[${separator}\\n]`;
  // An inch mark in a bare cell is no quote.
  return new RegExp(
    `(?: {0,8}(?:"((?:[^"]|""){0,2000})"|“([^“”]{0,2000})”) {0,8}|([^${separator}\\n]*))(${sign}|$)`,
    "y",
  );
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
  if (numbers >= 0) return [text.slice(0, numbers), ...text.slice(numbers + 1).split(/ (?![([])/)];
  return text.split(/ (?![([]|class\b|dice\b|points\b|appearing\b|type\b|of\b|(?<=of )att)/i);
}

/** Only a row with a quote in it can go past its line, and then not far, so that no text is read over and over. */
function reachOf(text: string, from: number): string {
  const line = lineAt(text, from);
  let reach = line;
  for (let lines = line.includes('"') ? MOST_LINES : 1; lines > 1 && from + reach.length < text.length; lines--) {
    reach = text.slice(from, from + reach.length + 1 + lineAt(text, from + reach.length + 1).length);
  }
  return reach;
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
  const [reach, cells] = [reachOf(text, from), new Array<string>()];
  pattern.lastIndex = 0;
  let end: string | undefined = separator;
  while (end === separator) {
    const [, quoted, curly, bare = "", sign] = pattern.exec(reach) ?? [];
    cells.push(unguarded(quoted?.replaceAll('""', '"') ?? curly ?? bare));
    end = sign;
  }
  // Markdown's outer bars are optional, row by row.
  if (separator === "|" && reach.trimStart().startsWith("|")) cells.shift();
  return { cells, next: from + pattern.lastIndex + (end === "\n" ? 0 : 1) };
}
