import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";

const WithPath = v.array(v.object({ path: v.string() }));
const Manifest = v.object({
  license: v.string(),
  esmodules: v.array(v.string()),
  styles: v.array(v.string()),
  languages: WithPath,
  packs: WithPath,
});

/** What a built system's manifest lists and its folder lacks. Foundry refuses to load a system that has any. */
export function missingFiles(folder: string): string[] {
  const manifest = v.parse(Manifest, JSON.parse(readFileSync(join(folder, "system.json"), "utf8")));
  return [
    manifest.license,
    ...manifest.esmodules,
    ...manifest.styles,
    ...[...manifest.languages, ...manifest.packs].map(({ path }) => path),
  ].filter((path) => !existsSync(join(folder, path)));
}
