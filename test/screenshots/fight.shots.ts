// Draws the pictures of the manual: `npm run screenshots`.
import { expect } from "@playwright/test";
import {
  aim,
  button,
  cards,
  dialog,
  expectStep,
  goTo,
  lastCard,
  press,
  row,
  set,
  setStance,
  test,
  tracker,
} from "../browser/game.ts";
import { demo } from "../browser/scenarios.ts";
import { dragToken, loadDice, openHud, selectToken, targetToken } from "../table/driver.ts";

test("the demo fight, as the GM in light and the player in dark", async ({ open }) => {
  const { gm, seat } = await open(demo("orcs-at-the-ford"));
  const player = await seat("Player", { colorScheme: "dark" });
  await setStance(gm, "Party", "Alert");
  await loadDice(gm, [5, 6, 2, 15, 4, 13, 2, 16, 4, 4, 4]);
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
  await expect(cards(gm).nth(2)).toContainText("Orc 1 takes 4");
  await openHud(gm, "Dagna");
  await gm.mouse.move(500, 20);
  await gm.screenshot({ path: "docs/images/gm-light.png" });
  await dragToken(player, "Dagna", [10, -1], () => player.screenshot({ path: "docs/images/player-dark.png" }));
});

test("the phalanx against the shield wall", async ({ open }) => {
  const { gm, seat } = await open(demo("phalanx-and-shield-wall"));
  await set(gm, "autoAdvance", false);
  await loadDice(gm, [5, 2]);
  await press(gm, "Start the fight");
  await goTo(gm, 1, "Movement: Foes");
  await dragToken(gm, "Pikeman 1", [-5, 0]);
  await expect(row(gm, "Pikeman 1")).toContainText("moved 25 ft");
  await goTo(gm, 1, "Melee: Party");
  await selectToken(gm, "Hild");
  await button(tracker(gm), "The shield wall").click();
  await expect(gm.locator(".t20-formation")).toBeVisible();
  await gm.evaluate(`void game.actors.getName("The shield wall").sheet.setPosition({ left: 500, top: 230 })`);
  await gm.screenshot({ path: "docs/images/formation.png" });

  const player = await seat("Player", { colorScheme: "dark" });
  await goTo(gm, 1, "Missile: Party");
  await aim(player, "Pikeman 2");
  await openHud(player, "Aldith");
  await expect(player.locator(".t20-hud")).toContainText("Friendly fire");
  await player.screenshot({ path: "docs/images/friendly-fire.png" });
});

test("an exchange of blows, and the rule book", async ({ open }) => {
  const { gm, seat } = await open(demo("hero-and-ogre"));
  const player = await seat("Player", { colorScheme: "dark" });
  await set(gm, "autoAdvance", false);
  await loadDice(gm, [5, 2, 17, 13, 5]);
  await press(gm, "Start the fight");
  await goTo(gm, 1, "Movement: Foes");
  await dragToken(gm, "Ogre", [-5, 0]);
  await expect(row(gm, "Ogre")).toContainText("charged");
  await goTo(gm, 1, "Attack: Foes");
  await aim(gm, "Sigrun");
  await button(row(gm, "Ogre"), "Strike with Morning Star").click();
  await button(dialog(player), "No").click();
  const question = dialog(player).filter({ hasText: "Give up Shield" });
  await expect(question).toBeVisible();
  await button(question, "Yes").click();
  await expect(lastCard(player)).toHaveAttribute("data-state", "done");
  await openHud(player, "Sigrun");
  await player.screenshot({ path: "docs/images/exchange.png" });

  await gm.evaluate(`void new (game.settings.menus.get("target20.rules").type)().render({ force: true })`);
  const book = gm.locator("#target20-rules");
  await book.getByLabel("Seconds in a round").selectOption("10");
  await book.locator("#target20-rule-shield-wall").check();
  await expect(book.locator(".t20-changes li")).toHaveCount(2);
  await book.screenshot({ path: "docs/images/rule-book.png" });
});
