// Tables on their side, as the booklets print a family of monsters: a label on each row, and a monster in each column.
import { fieldNamed, isVital } from "../labels.ts";
import type { Block } from "../reading.ts";
import { lineAt, rowAt, SEPARATORS } from "./cells.ts";

const MOST_ROWS = 40;
const MOST_MONSTERS = 30;

export function sidewaysAt(text: string, from: number): { blocks: Block[]; next: number } | undefined {
  const line = lineAt(text, from);
  const separator = SEPARATORS.find((each) => each !== " " && line.includes(each));
  if (!separator) return undefined;
  const top = rowAt(text, from, separator);
  const corner = fieldNamed(top.cells[0] ?? "");
  if ((corner && corner !== "name") || top.cells.length > MOST_MONSTERS) return undefined;
  const fewest = corner === "name" ? 1 : 2;
  const rows: string[][] = [];
  let { next } = top;
  for (let count = 0; count < MOST_ROWS && next < text.length; count++) {
    const row = rowAt(text, next, separator);
    const [label = "", ...values] = row.cells.slice(0, row.cells.findLastIndex(Boolean) + 1);
    const ruled = /^:?-{3}/.test(label);
    const known = fieldNamed(label) !== undefined || (rows.length > 0 && label.endsWith(":"));
    // "Armor Class: | 6 | No. Appearing: | 1-4" is one monster in two columns.
    if (
      !ruled &&
      (!known || (rows.length === 0 && values.length < fewest) || values.some((cell) => cell.endsWith(":")))
    )
      break;
    if (!ruled) rows.push([label, ...values]);
    next = row.next;
  }
  const fields = rows.map(([label = ""]) => fieldNamed(label) ?? "other");
  const numbered = rows[fields.findIndex(isVital)]?.some((cell) => /^[-–−]?\d/.test(cell));
  const width = Math.max(...rows.map(({ length }) => length - 1));
  const names = top.cells.filter(Boolean).slice(-width);
  if (rows.length < 2 || !numbered || names.length !== width) return undefined;
  const blocks = names.map((heading, column): Block => {
    const entries = rows.map(([label = "", ...values], row) => ({
      field: fields[row] ?? "other",
      label: label.replace(/:$/, ""),
      value: values[column] ?? "",
    }));
    return { heading, entries, remarks: [], warnings: [] };
  });
  return { blocks, next };
}
