import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect } from "@playwright/test";
import { openTab } from "./driver.ts";
import { FIXTURE, id, run, takeError, test } from "./fixture.ts";

const TORCH = `Compendium.fixture.tools.Item.${id("Torch")}`;

/** A copy of the fixture system with two compiled packs. */
async function systemWithPacks(coreVersion: string): Promise<string> {
  const dir = test.info().outputPath("fixture");
  cpSync(FIXTURE, dir, { recursive: true });
  const page = {
    _key: `!journal.pages!${id("Guide")}.${id("Light")}`,
    _id: id("Light"),
    name: "Light",
    text: { content: `<p>Bring @UUID[${TORCH}]{a torch}.</p>` },
  };
  const sources = {
    tools: { _key: `!items!${id("Torch")}`, _id: id("Torch"), name: "Torch", type: "tool", _stats: { coreVersion } },
    lore: { _key: `!journal!${id("Guide")}`, _id: id("Guide"), name: "Guide", pages: [page] },
  };
  for (const [name, source] of Object.entries(sources)) {
    mkdirSync(join(dir, "sources", name), { recursive: true });
    writeFileSync(join(dir, "sources", name, "entry.json"), JSON.stringify(source));
    await compilePack(join(dir, "sources", name), join(dir, name));
  }
  const packs = [
    { name: "tools", label: "Tools", path: "tools", type: "Item", system: "fixture" },
    { name: "lore", label: "Lore", path: "lore", type: "JournalEntry" },
  ];
  const manifest = join(dir, "system.json");
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), packs }));
  return dir;
}

test("a pack's entries and a journal's links are dragged to a sheet, and the pack is locked", async ({ serve }) => {
  const gm = await (await serve({ systemDir: await systemWithPacks("13.347") }))("GM");
  const { page } = gm;
  await (await openTab(page, "actors")).getByRole("button", { name: "Orc" }).click();
  const sheet = page.locator("form.sheet:not(.journal-entry)");
  const packs = await openTab(page, "compendium");
  await packs.getByRole("button", { name: "Tools" }).click();
  await page.locator("#compendium-tools .directory-item").dragTo(sheet);
  await expect(sheet.locator("[data-item-id]")).toHaveText(["Torch"]);

  await packs.getByRole("button", { name: "Lore" }).click();
  await page.getByRole("button", { name: "Guide" }).click();
  await expect(page.locator(".journal-page-content")).toHaveText("Bring a torch.");
  await run(page, 'game.actors.getName("Orc").sheet.setPosition({ left: 1066 })');
  await page.getByRole("link", { name: "a torch" }).dragTo(sheet);
  await expect(sheet.locator("[data-item-id]")).toHaveText(["Torch", "Torch"]);

  await expect(run(page, `await (await fromUuid("${TORCH}")).update({ name: "Brand" })`)).rejects.toThrow("locked");
  await takeError(gm, /locked/);
});

test("v13 refuses a pack that v14 wrote", async ({ serve }) => {
  const systemDir = await systemWithPacks("14.360");
  await expect(serve({ systemDir, generation: 13 })).rejects.toThrow("newer than 13.347");
});
