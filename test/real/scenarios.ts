// The main journeys, for any host. The dice are fair, so nothing here counts on a hit.
import { expect, type Page } from "@playwright/test";
import { action, cardFrom, cardOn, drag, expectOn, type Host, openMenu, rowOf, showTab, tokenOf } from "./host.ts";
import { runSelfTest, selfTestWindow } from "./self-test.ts";

const DEMO = "Orcs at the ford";
const STEP = "game.combat?.step";
const HIT_POINTS = "canvas.scene.tokens.map(({ actor }) => actor.system.hp.value)";
const ARROWS = `${tokenOf("Aldith")}.actor.items.find(({ type }) => type === "ammunition").system.quantity`;

async function startDemo(gm: Page) {
  await gm.evaluate('game.settings.set("target20", "autoAdvance", false)');
  await openMenu(gm, "demos");
  const [demos, create] = [gm.locator("#target20-demos"), gm.locator("[data-action=createDemos]")];
  await expect(demos).toBeVisible();
  if (await create.isVisible()) await create.click();
  await demos.getByRole("group", { name: DEMO }).locator("[data-for-all]").click();
  await expectOn([gm], "canvas.ready && game.combat?.scene?.name", DEMO);
  await action(gm, "startFight").click();
  await expectOn([gm], "game.combat.round", 1);
}

/** The demo fight at a step of the party's in round 2, when no one is surprised any more. */
async function fightAt(host: Host, phase: string) {
  const [gm, player] = [await host.pageOf("Gamemaster"), await host.pageOf("Player")];
  if (!(await gm.evaluate("game.combats.some(({ started }) => started)"))) await startDemo(gm);
  const [step, both] = [{ round: 2, phase, side: "party" }, [gm, player]];
  await expectOn(both, "canvas.ready && canvas.scene.name", DEMO);
  await gm.evaluate(`game.target20.command("go", ${JSON.stringify(step)})`);
  for (const page of both) await showTab(page, "combat");
  await expectOn(both, STEP, step);
  return { gm, player, both, step };
}

/** Someone shoots, both users see the card, and the GM's Undo gives everything back. */
async function shootAndUndo(host: Host, shoot: (gm: Page, player: Page) => Promise<unknown>) {
  const { gm, player, both } = await fightAt(host, "missile");
  const [arrows, hitPoints] = [await gm.evaluate<number>(ARROWS), await gm.evaluate(HIT_POINTS)];
  const card = await cardFrom(gm, () => shoot(gm, player));
  for (const page of both) await expect(cardOn(page, card)).toContainText("Aldith");
  await expectOn(both, ARROWS, arrows - 1);
  await action(gm, "undoLast").click();
  await expect(cardOn(player, card)).toHaveAttribute("data-state", "undone");
  await expectOn(both, `[${ARROWS}, ${HIT_POINTS}]`, [arrows, hitPoints]);
}

/** In this order, as the self-test runs only while the GM is alone. */
export const SCENARIOS: Record<string, (host: Host) => Promise<void>> = {
  async "the self-test passes"(host) {
    const gm = await host.pageOf("Gamemaster");
    await openMenu(gm, "selfTest");
    expect(await runSelfTest(gm)).toContain("Failed: 0. Skipped: 0. Console errors: 0.");
    await gm.evaluate('void foundry.applications.instances.get("target20-self-test").close()');
    await expect(selfTestWindow(gm)).toHaveCount(0);
  },

  "a player attacks, and the GM takes it back": (host) =>
    shootAndUndo(host, async (_gm, player) => {
      const crosshairs = rowOf(player, "Orc 1").locator("[data-action=aim]");
      await crosshairs.click();
      await expect(crosshairs).toHaveAttribute("aria-pressed", "true");
      await rowOf(player, "Aldith").getByRole("button", { name: "Shoot Long Bow" }).click();
    }),

  "a whole side attacks": (host) =>
    shootAndUndo(host, (gm) => gm.getByRole("button", { name: "Attack with the side" }).first().click()),

  async "Next moves everyone on"(host) {
    const { gm, player, step } = await fightAt(host, "missile");
    await action(gm, "stepOn").click();
    await expect.poll(() => gm.evaluate(STEP)).not.toEqual(step);
    await expectOn([player], STEP, await gm.evaluate(STEP));
    const { phase, side } = await gm.evaluate<typeof step>(STEP);
    await expect(player.locator(`.t20-strip [data-phase=${phase}][data-side=${side}]`)).toHaveAttribute(
      "aria-current",
      "step",
    );
  },

  async "a player's drag is recorded, and can be taken back"(host) {
    const { gm, player, both } = await fightAt(host, "movement");
    const [x, history] = [`${tokenOf("Aldith")}._source.x`, "game.combat.system.history.at(-1)?.id"];
    const [from, last] = [await gm.evaluate<number>(x), await gm.evaluate(history)];
    await drag(player, "Aldith", [1, 0]);
    await expectOn(both, x, from + 100);
    await expect.poll(() => gm.evaluate(history)).not.toBe(last);
    await action(gm, "undoLast").click();
    await expectOn(both, x, from);
  },

  async "a private roll stays private"(host) {
    const { gm, player } = await fightAt(host, "melee");
    const saveUnder = async (v13: string, v14: string) => {
      const mode = `game.release.generation > 13 ? ["messageMode", "${v14}"] : ["rollMode", "${v13}"]`;
      await gm.evaluate(`game.settings.set("core", ...(${mode}))`);
      const save = `game.target20.command("save", { by: ${tokenOf("Corwen")}, against: "breath" })`;
      return cardFrom(gm, () => gm.evaluate(save));
    };
    const [secret, open] = [await saveUnder("gmroll", "gm"), await saveUnder("publicroll", "public")];
    await expect(cardOn(gm, secret)).toContainText("Corwen");
    // The later card has been drawn, so the earlier one would have been.
    await expect(cardOn(player, open)).toContainText("Corwen");
    await expect(cardOn(player, secret)).toHaveCount(0);
  },
};
