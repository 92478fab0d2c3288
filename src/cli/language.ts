import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { ROOT } from "./paths.ts";

export interface Strings {
  [key: string]: string | Strings;
}

const Strings: v.GenericSchema<Strings> = v.record(v.string(), v.union([v.string(), v.lazy(() => Strings)]));

/** The English strings: lang/en.json, with every other lang/en.*.json merged over it. */
export function readLanguage(): Strings {
  return readdirSync(join(ROOT, "lang"))
    .filter((file) => /^en(\..+)?\.json$/.test(file))
    .sort((a, b) => Number(b === "en.json") - Number(a === "en.json"))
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

/** Each text with its whole key. Foundry takes nested keys and dotted ones alike. */
export function textsIn(tree: unknown, key = ""): [string, string][] {
  if (typeof tree === "string") return [[key, tree]];
  if (!(tree instanceof Object)) return [];
  return Object.entries(tree).flatMap(([name, branch]) => textsIn(branch, key ? `${key}.${name}` : name));
}
