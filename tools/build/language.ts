import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../src/cli/paths.ts";

export interface Strings {
  [key: string]: string | Strings;
}

/** The English strings: every lang/en*.json, merged. */
export function readLanguage(): Strings {
  return readdirSync(join(ROOT, "lang"))
    .filter((file) => /^en.*\.json$/.test(file))
    .map((file) => JSON.parse(readFileSync(join(ROOT, "lang", file), "utf8")) as Strings)
    .reduce(merge, {});
}

function merge(into: Strings, from: Strings): Strings {
  for (const [key, value] of Object.entries(from)) {
    const held = into[key];
    into[key] = typeof held === "object" && typeof value === "object" ? merge(held, value) : value;
  }
  return into;
}
