// The sample worlds: one for each stored format, as the practice table saved it.
import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";

export const sampleOf = (format: number) => `test/worlds/format-${format}.json`;

export const FORMATS = readdirSync("test/worlds")
  .flatMap((file) => /^format-(\d+)\.json$/.exec(file)?.[1] ?? [])
  .map(Number);

/** Every d20 shows 18, and every d6 shows 6. */
export const rollHigh = (gm: Page) => gm.evaluate("void (CONFIG.Dice.randomUniform = () => 0.125)");
