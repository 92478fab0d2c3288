import { expect, type Page } from "@playwright/test";
import { logIn } from "../real/login.ts";
import { SCENARIOS } from "../real/scenarios.ts";
import { leave } from "../table/driver.ts";
import { test } from "./game.ts";

test("the scenarios of test:foundry pass on the table, and its login fills either form", async ({ open }) => {
  const { gm, seat } = await open("empty");
  let player: Page | undefined;
  const pageOf = async (user: string) => (user === "Player" ? (player ??= await seat(user)) : gm);
  for (const [name, play] of Object.entries(SCENARIOS)) await test.step(name, () => play({ pageOf }));

  await leave(gm);
  for (const [control, sent] of [
    ['<select name="userid"><option></option><option value="p1">Player</option></select>', "p1"],
    ['<input name="username">', "Player"],
    ['<input type="text" name="renamed">', "Player"],
  ]) {
    await gm.setContent(`<input type="text"><form onsubmit="document.title = this.elements[0].value; return false">
      ${control}<input type="password"><button name="join">Join</button></form>`);
    await logIn(gm, "Player");
    await expect(gm).toHaveTitle(sent);
  }
});
