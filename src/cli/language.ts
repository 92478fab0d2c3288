import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { ROOT } from "./paths.ts";

export interface Strings {
  [key: string]: string | Strings;
}

const Strings: v.GenericSchema<Strings> = v.record(v.string(), v.union([v.string(), v.lazy(() => Strings)]));

export function readLanguage(): Strings {
  return v.parse(Strings, JSON.parse(readFileSync(join(ROOT, "lang/en.json"), "utf8")));
}

/** Each text with its whole key. Foundry takes nested keys and dotted ones alike. */
export function textsIn(tree: unknown, key = ""): [string, string][] {
  if (typeof tree === "string") return [[key, tree]];
  if (!(tree instanceof Object)) return [];
  return Object.entries(tree).flatMap(([name, branch]) => textsIn(branch, key ? `${key}.${name}` : name));
}
