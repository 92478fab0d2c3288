import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { cliText } from "./english.ts";
import { ROOT } from "./paths.ts";

const Package = v.pipe(v.string(), v.parseJson(), v.object({ version: v.string() }));

const partOf = (name: string, part: "form" | "does" | "options"): string => cliText(`help.${name}.${part}`);

export function overview(names: string[]): string {
  const width = Math.max(...names.map((name) => partOf(name, "form").length));
  const lines = names.map((name) => `  ${partOf(name, "form").padEnd(width)}  ${partOf(name, "does")}`);
  return cliText("help.all", { commands: lines.join("\n") });
}

export function helpFor(name: string): string {
  return cliText("help.one", {
    form: partOf(name, "form"),
    does: partOf(name, "does"),
    options: partOf(name, "options"),
  });
}

export function version(): string {
  return v.parse(Package, readFileSync(join(ROOT, "package.json"), "utf8")).version;
}
