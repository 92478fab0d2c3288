/** Reads system.json, and refuses whatever would keep Foundry from loading the system. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import * as v from "valibot";
import { BUILDS, DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "../common/constants.ts";
import { WORLD_NAMES } from "../common/hierarchy.ts";
import { isNewerVersion, messageOf } from "../common/objects.ts";
import type { Generation, Manifest } from "../common/protocol.ts";

const text = v.pipe(v.string(), v.nonEmpty("may not be blank"));
const identifier = v.pipe(v.string(), v.regex(/^[\w-]+$/, "may hold only letters, digits, - and _"));
const pack = v.object({
  name: identifier,
  label: text,
  path: text,
  type: v.picklist(WORLD_NAMES),
  system: v.optional(text),
  ownership: v.optional(
    v.record(v.picklist(Object.keys(USER_ROLES)), v.picklist(Object.keys(DOCUMENT_OWNERSHIP_LEVELS))),
    { PLAYER: "OBSERVER", ASSISTANT: "OWNER" },
  ),
});
const schema = v.looseObject({
  id: identifier,
  title: text,
  version: text,
  compatibility: v.optional(v.looseObject({ minimum: v.optional(text), maximum: v.optional(text) }), {}),
  esmodules: v.optional(v.array(text), []),
  styles: v.optional(v.array(v.union([text, v.object({ src: text, layer: v.optional(identifier) })])), []),
  languages: v.optional(v.array(v.object({ lang: text, path: text })), []),
  socket: v.optional(v.boolean(), false),
  documentTypes: v.optional(v.record(v.string(), v.record(v.string(), v.looseObject({}))), {}),
  packs: v.optional(v.array(pack), []),
});

function* faultsOf(manifest: v.InferOutput<typeof schema>, dir: string, generation: Generation): Generator<string> {
  const { id, esmodules, styles, languages, packs, documentTypes, compatibility } = manifest;
  if (path.basename(dir) !== id) yield `the folder must be named "${id}"`;
  const styleFiles = styles.map((style) => (typeof style === "string" ? style : style.src));
  for (const file of [...esmodules, ...styleFiles, ...[...languages, ...packs].map((entry) => entry.path)]) {
    if (!existsSync(path.join(dir, file))) yield `the listed file "${file}" is missing`;
  }
  if (existsSync(path.join(dir, "template.json"))) yield "template.json would overwrite documentTypes";
  for (const [index, { name, type, system }] of packs.entries()) {
    if (packs.findIndex((other) => other.name === name) < index) yield `the pack name "${name}" is repeated`;
    if ((type === "Actor" || type === "Item") && !system) yield `the pack "${name}" must name its system`;
  }
  for (const [name, types] of Object.entries(documentTypes)) {
    if ("base" in types) yield `documentTypes.${name} may not declare "base"`;
  }
  const version = `${generation}.${BUILDS[generation]}`;
  if (isNewerVersion(compatibility.minimum ?? 0, version)) yield `it needs a version newer than ${version}`;
  if (generation > parseInt(compatibility.maximum ?? "99")) yield `it needs a version older than ${version}`;
}

export async function readManifest(systemDir: string, generation: Generation): Promise<Manifest> {
  const file = path.resolve(systemDir, "system.json");
  let json: unknown;
  try {
    json = JSON.parse(await readFile(file, "utf8"));
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${messageOf(error)}`, { cause: error });
  }
  const result = v.safeParse(schema, json);
  const faults = result.success
    ? [...faultsOf(result.output, path.dirname(file), generation)]
    : result.issues.map((issue) => `${v.getDotPath(issue) ?? "the manifest"}: ${issue.message}`);
  if (!result.success || faults.length > 0) throw new Error(`${file} is not valid: ${faults.join("; ")}.`);
  return result.output;
}
