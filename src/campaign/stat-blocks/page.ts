// Parts a page into tables and running text.
import { blocksInProse } from "./prose/blocks.ts";
import type { Block } from "./reading.ts";
import { lineAt, rowAt } from "./tables/cells.ts";
import { sidewaysAt } from "./tables/columns.ts";
import { blockInRow, type Header, headerAt } from "./tables/rows.ts";

/** In the order of the page. A table's heading holds until the next, across titles, empty rows and remarks. */
export function* blocksIn(text: string): Generator<Block> {
  let header: Header | undefined;
  let prose = 0;
  for (let at = 0; at < text.length;) {
    const fresh = headerAt(text, at);
    header = fresh ?? header;
    const table = fresh ? { blocks: [], next: fresh.next } : (sidewaysAt(text, at) ?? rowUnder(header, text, at));
    if (!table) {
      at += lineAt(text, at).length + 1;
      continue;
    }
    if (at > prose) yield* blocksInProse(text.slice(prose, at));
    yield* table.blocks;
    at = prose = table.next;
  }
  yield* blocksInProse(text.slice(prose));
}

function rowUnder(header: Header | undefined, text: string, at: number): { blocks: Block[]; next: number } | undefined {
  if (!header) return undefined;
  const { cells, next } = rowAt(text, at, header.separator);
  const block = blockInRow(header, cells);
  return block ? { blocks: [block], next } : undefined;
}
