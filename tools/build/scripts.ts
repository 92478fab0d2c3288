import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** A built script, and all that it imports before it can run. */
export function scriptsBehind(file: string): string[] {
  const imports = [...readFileSync(file, "utf8").matchAll(/(?:\bfrom|\bimport)"([^"]+)"/g)];
  return [...new Set([file, ...imports.flatMap(([, path = ""]) => scriptsBehind(join(dirname(file), path)))])];
}

/** What every user's browser fetches as the game starts, gzipped, in thousands of bytes. */
export function kilobytesAtStart(folder: string): number {
  const scripts = scriptsBehind(join(folder, "target20.mjs"));
  return scripts.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}
