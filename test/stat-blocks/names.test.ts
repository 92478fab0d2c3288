import { expect, test } from "vitest";
import { readStatBlocks } from "../../src/campaign/stat-blocks/index.ts";

test("a number in a long title is no count", () => {
  const name = "Gwendolyn Stone-Hand the Unready, of the Seven Towers";
  expect(readStatBlocks(`${name}: AC 5, HD 2, MV 6`)).toMatchObject([{ name, count: null }]);
});
