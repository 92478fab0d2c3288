// Draws the pictures of the manual: `npm run screenshots`.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectStep, lastCard, press, row, setStance, test } from "../browser/game.ts";
import { dragToken, loadDice, openHud, targetToken } from "../table/driver.ts";

const demo = JSON.parse(readFileSync("demos/orcs-at-the-ford.json", "utf8"));

test("the demo fight, as the GM in light and the player in dark", async ({ open }) => {
  const { gm, seat } = await open(demo);
  const player = await seat("Player", { colorScheme: "dark" });
  await setStance(gm, "Party", "Alert");
  await loadDice(gm, [5, 6, 2, 15, 4, 13, 2, 16, 4]);
  await press(gm, "Start the fight");
  await expectStep(player, "1 Surprise: Party");
  await targetToken(player, "Orc 2");
  await button(row(player, "Berrin"), "Shoot Heavy Crossbow").click();
  await expectStep(player, "1 Missile: Party");
  await targetToken(player, "Orc 1");
  await button(row(player, "Aldith"), "Shoot Long Bow").click();
  await expect(lastCard(player)).toContainText("Orc 1 takes 2");
  await press(gm, "Next");
  await expectStep(player, "1 Movement: Party");
  await dragToken(player, "Corwen", [4, 0]);
  await expect(row(gm, "Corwen")).toContainText("moved 20 ft");
  await targetToken(gm, "Orc 1");
  await button(await openHud(gm, "Aldith"), "Shoot Long Bow").click();
  await expect(lastCard(gm)).toContainText("Orc 1 takes 4");
  await openHud(gm, "Dagna");
  await gm.mouse.move(500, 20);
  await gm.screenshot({ path: "docs/images/gm-light.png" });
  await dragToken(player, "Dagna", [10, -1], () => player.screenshot({ path: "docs/images/player-dark.png" }));
});
