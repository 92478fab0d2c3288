import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { ROOT } from "./paths.ts";

export interface Strings {
  [key: string]: string | Strings;
}

const Strings: v.GenericSchema<Strings> = v.record(v.string(), v.union([v.string(), v.lazy(() => Strings)]));

/** The English strings. */
export function readLanguage(): Strings {
  return v.parse(Strings, JSON.parse(readFileSync(join(ROOT, "lang/en.json"), "utf8")));
}
