// The engine is measured as it ships, bundled, and each row in a process of its own, so that none slows the next.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "../../src/cli/paths.ts";
import { ENGINE_ROWS } from "./engine.ts";
import type { Row } from "./row.ts";

// As deep as src/cli, from which the packs are found.
const FOLDER = join(ROOT, "dist/bench");

let bundled: Promise<unknown> | undefined;

function bundle(): Promise<unknown> {
  const ssr = join(import.meta.dirname, "one-row.ts");
  return (bundled ??= build({ configFile: false, logLevel: "warn", build: { ssr, outDir: FOLDER, target: "es2023" } }));
}

export const ROWS_APART: Row[] = ENGINE_ROWS.map((row, number) => ({
  ...row,
  async measure() {
    await bundle();
    return Number(execFileSync(process.execPath, [join(FOLDER, "one-row.js"), String(number)], { encoding: "utf8" }));
  },
}));
