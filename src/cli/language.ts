import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { ROOT } from "./paths.ts";

export interface Strings {
  [key: string]: string | Strings;
}

const Strings: v.GenericSchema<Strings> = v.record(v.string(), v.union([v.string(), v.lazy(() => Strings)]));

/** The English strings: every lang/en*.json, merged. */
export function readLanguage(): Strings {
  return readdirSync(join(ROOT, "lang"))
    .filter((file) => /^en.*\.json$/.test(file))
    .map((file) => v.parse(Strings, JSON.parse(readFileSync(join(ROOT, "lang", file), "utf8"))))
    .reduce(merge, {});
}

function merge(into: Strings, from: Strings): Strings {
  for (const [key, value] of Object.entries(from)) {
    const held = into[key];
    into[key] = typeof held === "object" && typeof value === "object" ? merge(held, value) : value;
  }
  return into;
}
