import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scratchFolder, target20 } from "../support/command-line.ts";

const MANIFEST = '{ "id": "target20" }';
const install = (folder) => target20("install", folder, "--skip-build");

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

beforeEach(
  () => void vi.stubEnv("TARGET20_DIST", folderOf({ "target20/system.json": MANIFEST, "target20/new.js": "" })),
);
afterEach(() => void vi.unstubAllEnvs());

test.each(["", "Data", "Data/systems"])("pointed at %j in a data folder, it installs in Data/systems", async (part) => {
  const folder = folderOf({ "Data/systems/other/system.json": "{}" });
  expect(await install(join(folder, part))).toMatchObject({ status: 0 });
  expect(readdirSync(join(folder, "Data/systems")).sort()).toEqual(["other", "target20"]);
});

test("an empty folder gets Data/systems", async () => {
  const folder = scratchFolder();
  await install(folder);
  expect(readdirSync(join(folder, "Data/systems/target20")).sort()).toEqual(["new.js", "system.json"]);
});

test("an older copy is replaced whole", async () => {
  const folder = folderOf({ "systems/target20/system.json": MANIFEST, "systems/target20/old.js": "" });
  await install(folder);
  expect(readdirSync(join(folder, "systems/target20")).sort()).toEqual(["new.js", "system.json"]);
});

test.each([
  ["someone's own files", { "notes.txt": "" }],
  ["a checkout", { "package.json": "{}", "system.json": MANIFEST }],
])("%s in its place: left alone", async (_name, files) => {
  const folder = folderOf(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`systems/target20/${name}`, text])),
  );
  expect(await install(folder)).toMatchObject({ status: 2, error: expect.stringContaining("left alone") });
  expect(readdirSync(join(folder, "systems/target20")).sort()).toEqual(Object.keys(files));
});

test("a folder that does not exist is not made", async () => {
  const folder = scratchFolder();
  expect(await install(join(folder, "typo"))).toMatchObject({
    status: 2,
    error: expect.stringContaining("does not exist"),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test("with nothing built it says so, and writes nothing", async () => {
  vi.stubEnv("TARGET20_DIST", scratchFolder());
  const folder = scratchFolder();
  expect(await install(folder)).toMatchObject({ status: 2, error: expect.stringContaining("no built system") });
  expect(readdirSync(folder)).toEqual([]);
});
