import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, test } from "vitest";
import { startTable, type Table, type TableOptions } from "../../src/table/server/index.ts";

let root: string;
let open: Table[];

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "target20-table-"));
  open = [];
  cpSync(fileURLToPath(new URL("fixture", import.meta.url)), join(root, "fixture"), { recursive: true });
});

afterEach(async () => {
  for (const table of open) await table.close();
  rmSync(root, { recursive: true });
});

async function start(options: Partial<TableOptions> = {}): Promise<Table> {
  const folders = { systemDir: join(root, "fixture"), clientDir: join(root, "page"), worldDir: join(root, "world") };
  const table = await startTable({ ...folders, port: 0, generation: 13, ...options });
  open.push(table);
  return table;
}

const seedWith = (name: string): TableOptions["seed"] => ({
  users: [{ name, role: 4 }],
  actors: [],
  scenes: [],
  combats: [],
  settings: [],
});

function statusOf({ url }: Table, path: string, headers = {}): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    get(url, { path, headers }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
}

test.each([
  [{ esmodules: ["missing.js"] }, 'the listed file "missing.js" is missing'],
  [{ id: "other" }, 'the folder must be named "other"'],
  [{ documentTypes: { Combat: { base: {} } } }, 'may not declare "base"'],
  [{ compatibility: { minimum: "14" } }, "needs a version newer than 13.347"],
  [{ packs: {} }, "packs"],
])("a manifest with %j is refused", async (changes, reason) => {
  const file = join(root, "fixture/system.json");
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), ...changes }));
  await expect(start()).rejects.toThrow(reason);
});

test("a saved world wins over the seed", async () => {
  const first = await start({ seed: seedWith("Gary") });
  const second = await start({ seed: seedWith("Dave") });
  expect(second.joinLinks.map(({ name }) => name)).toEqual(["Gary"]);
  expect(new URL(second.joinLinks[0]?.url ?? "").search).toBe(new URL(first.joinLinks[0]?.url ?? "").search);
});

test("a damaged world is reported and left as it is", async () => {
  await start();
  writeFileSync(join(root, "world/world.json"), "{ half");
  await expect(start()).rejects.toThrow("Cannot read the world");
  expect(readFileSync(join(root, "world/world.json"), "utf8")).toBe("{ half");
});

test("a port in use is reported", async () => {
  const { url } = await start();
  await expect(start({ port: Number(new URL(url).port) })).rejects.toThrow("already in use");
});

test("it serves the system's files to its own pages, and nothing beside them", async () => {
  const table = await start();
  expect(await statusOf(table, "/systems/fixture/system.json")).toBe(200);
  expect(await statusOf(table, "/systems/fixture/%2e%2e/world/world.json")).toBe(404);
  expect(await statusOf(table, "/lobby.json", { host: "example.invalid" })).toBe(403);
  expect(await statusOf(table, "/lobby.json", { origin: "http://example.invalid" })).toBe(403);
});
