import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, expect, it } from "vitest";
import { compilePacks } from "../../tools/packs/compile.ts";
import { packDocuments } from "../../tools/packs/documents.ts";
import { readSources } from "../../src/cli/packs/sources.ts";
import { tablePages } from "../../tools/packs/tables.ts";
import { ROOT } from "../../src/cli/paths.ts";

const sources = readSources();
const packs = packDocuments(sources);
const scratch = mkdtempSync(join(tmpdir(), "target20-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

// Worlds and modules link to these. If this test fails, put the id back; do not change the test.
it.each([
  ["weapons", "Sword", "a305cbe3808703fe"],
  ["weapons", "Heavy Crossbow", "91e76179ab6e6685"],
  ["armor", "Plate Mail", "5ab49bee986eee77"],
  ["ammunition", "Arrows", "25608957a90036ee"],
  ["tables", "Weapon Tables", "7f23840446cf962f"],
])("keeps the id of %s: %s", (pack, name, id) => {
  expect(packs[pack]!.find((entry) => entry.name === name)!._id).toBe(id);
});

it("compiles every document, stamped for the oldest Foundry that the manifest allows", async () => {
  const manifest = JSON.parse(readFileSync(join(ROOT, "system.json"), "utf8"));
  await compilePacks(join(scratch, "compiled"));
  for (const { name } of manifest.packs) {
    const out = join(scratch, "extracted", name);
    await extractPack(join(scratch, "compiled", name), out);
    const found = readdirSync(out).map((file) => JSON.parse(readFileSync(join(out, file), "utf8")));
    expect(found).toHaveLength(packs[name]!.length);
    expect(found).toEqual(expect.arrayContaining(packs[name]!));
    for (const { _id, _stats } of found.flatMap((entry) => [entry, ...(entry.pages ?? [])])) {
      expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
    }
  }
});

it("links every item from the journal, beside its numbers", () => {
  const html = tablePages(sources)
    .map((page) => page.html)
    .join("");
  for (const pack of ["weapons", "armor", "ammunition"]) {
    for (const { _id, name } of packs[pack]!)
      expect(html).toContain(`@UUID[Compendium.target20.${pack}.Item.${_id}]{${name}}`);
  }
  expect(html).toContain("{Long Bow}</td><td>35</td><td>70</td><td>105</td>");
});

it("names the file and field of a faulty source", () => {
  const folder = join(scratch, "faulty");
  cpSync(join(ROOT, "packs"), folder, { recursive: true });
  const file = join(folder, "weapons/club.json");
  writeFileSync(file, readFileSync(file, "utf8").replace('"hands": 1', '"hands": 3'));
  expect(() => readSources(folder)).toThrow("packs/weapons/club.json: system.hands");
});
