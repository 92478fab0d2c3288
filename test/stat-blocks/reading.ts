import { expect } from "vitest";
import { readStatBlocks } from "../../src/campaign/stat-blocks/index.ts";

/** The readings, with each warning as its kind alone. */
export function read(text: string) {
  return (readStatBlocks(text) ?? []).map((reading) => ({
    ...reading,
    warnings: reading.warnings.map(({ key }) => key.replace("TARGET20.Paste.Warning.", "")),
  }));
}

/** A monster has no warning, unless it is expected to. */
export function expectRead(text: string, ...monsters: object[]) {
  expect(read(text)).toMatchObject(monsters.map((monster) => ({ warnings: [], ...monster })));
}
