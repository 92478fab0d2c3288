import { Teller, type Words } from "../engine/index.ts";
import { readLanguage } from "./language.ts";

const english = readLanguage();

export function lookUp(key: string): string | undefined {
  const found = key
    .split(".")
    .reduce<unknown>((branch, name) => (branch instanceof Object ? Reflect.get(branch, name) : undefined), english);
  return typeof found === "string" ? found : undefined;
}

export const teller = new Teller((key, values) =>
  (lookUp(key) ?? key).replace(/\{(\w+)\}/g, (blank, name: string) => values[name] ?? blank),
);

/** The command line's own words. */
export function cliText(name: string, values?: Words["values"]): string {
  return teller.say({ key: `TARGET20.Cli.${name}`, values });
}

/** A fault in what the user gave. It is printed without a stack trace, and the exit status is 2. */
export class BadInput extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
