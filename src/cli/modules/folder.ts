import { existsSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, normalize } from "node:path";
import { decodeText, readJson } from "../../engine/index.ts";
import { getProperty } from "../../table/common/objects.ts";
import { declaredIn, type Installed } from "../../table/server/manifest.ts";
import { BadInput, cliText, messageOf } from "../english.ts";
import type { Wares } from "../known.ts";
import { textsIn } from "../language.ts";
import { waresOf } from "./wares.ts";

/** What a module's folder holds for a game with no Foundry. */
export interface ModuleFolder extends Wares {
  id: string;
  rulesFile: string | null;
  /** Its English, by key. */
  texts: [string, string][];
}

/** A browser can fetch only what lies within the module. */
function fileOf(dir: string, path: unknown, field: string): string {
  const within = typeof path === "string" && !isAbsolute(path) && !normalize(path).startsWith("..");
  if (within && statSync(join(dir, path), { throwIfNoEntry: false })?.isFile()) return join(dir, path);
  throw new Error(cliText("module.noFile", { field, path: JSON.stringify(path) }));
}

function textsOf(file: string): [string, string][] {
  const text = decodeText(readFileSync(file));
  if (text === null) throw new Error(`${file}: ${cliText("notUnicode")}`);
  const read = readJson(text);
  if ("value" in read) return textsIn(read.value);
  const { cause, line } = read;
  throw new Error([file, ...(line ? [cliText("line", { line })] : []), cliText("notJson", { cause })].join(": "));
}

async function contentsOf({ dir, manifest }: Installed): Promise<ModuleFolder> {
  const rules = getProperty(manifest, "flags.target20.rules");
  const english = manifest.languages.filter(({ lang }) => lang === "en");
  return {
    id: manifest.id,
    rulesFile: rules === undefined ? null : fileOf(dir, rules, "flags.target20.rules"),
    texts: english.flatMap(({ path }) => textsOf(fileOf(dir, path, "languages"))),
    ...(await waresOf({ dir, manifest })),
  };
}

export async function readModuleFolder(dir: string): Promise<ModuleFolder> {
  if (!existsSync(dir)) throw new BadInput(cliText("module.noFolder", { folder: dir }));
  const file = join(dir, "module.json");
  if (!existsSync(file)) throw new BadInput(cliText("module.noManifest", { folder: dir }));
  const manifest = await declaredIn(file).catch((error: unknown) => {
    throw new BadInput(messageOf(error));
  });
  return contentsOf({ dir, manifest }).catch((error: unknown) => {
    throw new BadInput(cliText("module.unreadable", { module: manifest.id, cause: messageOf(error) }));
  });
}
