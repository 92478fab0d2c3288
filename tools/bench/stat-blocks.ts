import { MOST_CHARACTERS, readStatBlocks } from "../../src/campaign/stat-blocks/index.ts";
import { hostileTexts } from "../../test/support/hostile-stat-blocks.ts";
import type { Row } from "./row.ts";

/** The best of three, as a collection in one run would look like a slow pattern. */
function millisecondsToRead(text: string): number {
  const times = [1, 2, 3].map(() => {
    const start = performance.now();
    readStatBlocks(text);
    return performance.now() - start;
  });
  return Math.min(...times);
}

function slowestAt(length: number): number {
  return Math.max(...hostileTexts(length).map(({ text }) => millisecondsToRead(text)));
}

// Ten times the text in ten times the time is linear.
export const STAT_BLOCK_ROWS: Row[] = [MOST_CHARACTERS / 10, MOST_CHARACTERS].map((length) => ({
  work: `Stat blocks: the slowest hostile text of ${length.toLocaleString("en-US")} characters`,
  unit: "ms",
  target: { under: length / 250 },
  measure: () => slowestAt(length),
}));
