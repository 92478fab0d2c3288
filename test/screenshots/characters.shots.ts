import { expect } from "@playwright/test";
import { button, test } from "../browser/game.ts";
import { ANN, offMap, orc } from "../browser/scenarios.ts";
import { loadDice, openTab } from "../table/driver.ts";

test("rolling a character, and its sheet", async ({ open }) => {
  const { gm } = await open(offMap({ figures: [ANN, orc(1, undefined)] }));
  await loadDice(gm, [4, 4, 3, 3, 3, 3, 5, 5, 5, 4, 4, 2, 6, 4, 3, 2, 3, 3, 5, 3, 3, 4]);
  await button(await openTab(gm, "actors"), /Roll a character/).click();
  const maker = gm.locator(".t20-creation");
  await maker.getByLabel("Name").fill("Brother Odo");
  await maker.screenshot({ path: "docs/images/creation.png" });
  await button(maker, "Create character").click();
  const sheet = gm.locator(".t20-character");
  await expect(sheet).toContainText("Turning undead");
  await sheet.screenshot({ path: "docs/images/character.png" });
});
