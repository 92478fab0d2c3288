import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { register } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import * as v from "valibot";
import type { Register } from "../../api/modules.ts";
import { BadInput, cliText, messageOf } from "../english.ts";
import { ROOT } from "../paths.ts";
import { blamed, MARK, placeText } from "./blame.ts";

const RulesFile = v.object({ default: v.function() });
const ForeignImport = v.object({ code: v.literal("TARGET20_FOREIGN_IMPORT"), message: v.string() });

let isHooked = false;

/** `import` does not say where a syntax error is, and `node --check` does. It may be in a file beside the rules. */
function placeOfSlip(file: string, { message }: SyntaxError): string[] {
  const beside = readdirSync(dirname(file), { withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.m?js$/.test(entry.name))
    .map(({ name }) => join(dirname(file), name));
  for (const script of new Set([file, ...beside])) {
    const options = { input: readFileSync(script), encoding: "utf8" } as const;
    const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], options);
    const [, line] = /^\[stdin\]:(\d+)/.exec(stderr) ?? [];
    if (line && stderr.includes(message)) return [placeText(script, line)];
  }
  return [];
}

async function exportsOf(module: string, file: string): Promise<unknown> {
  if (!isHooked) register(pathToFileURL(join(ROOT, "bin/import-hooks.js")));
  isHooked = true;
  try {
    return await import(/* @vite-ignore */ pathToFileURL(file).href + MARK);
  } catch (error) {
    const cause = v.is(ForeignImport, error)
      ? cliText("module.foreignImport", { name: error.message })
      : messageOf(error);
    const message = blamed(error, cliText("module.unloadable", { module, file, cause }));
    throw new BadInput([message, ...(error instanceof SyntaxError ? placeOfSlip(file, error) : [])].join("\n  "));
  }
}

/** Runs a module's rules file, and gives the function by which it registers. */
export async function importRules(module: string, file: string): Promise<Register> {
  const loaded = await exportsOf(module, file);
  if (!v.is(RulesFile, loaded)) throw new BadInput(cliText("module.noDefault", { module, file }));
  return loaded.default;
}
