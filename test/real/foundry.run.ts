// The scenarios on the Foundry that `npm run test:foundry` has started.
import { expect, test } from "@playwright/test";
import { newSeat, type Seat } from "../table/driver.ts";
import { logIn } from "./login.ts";
import { SCENARIOS } from "./scenarios.ts";

const url = process.env.TARGET20_FOUNDRY_URL;
const seats = new Map<string, Seat>();

// After a failure Playwright closes the browser and starts afresh, and the next scenario logs in again.
for (const [name, play] of Object.entries(SCENARIOS)) {
  test(name, async ({ browser }) => {
    if (!url) throw new Error('Run these with "npm run test:foundry".');
    await play({
      async pageOf(user) {
        const known = seats.get(user);
        if (known) return known.page;
        const seat = await newSeat(browser);
        seats.set(user, seat);
        const { page } = seat;
        await page.setViewportSize({ width: 1600, height: 1000 });
        await page.goto(`${url}/join`);
        await logIn(page, user);
        await page.waitForFunction("globalThis.game?.ready && game.target20", null, { timeout: 120_000 });
        // The warning about software WebGL never goes, and a new world starts paused and with a tour.
        await page.addStyleTag({
          content: "#notifications, .tour, .tour-overlay, .tour-fadeout { display: none !important }",
        });
        await page.evaluate("void foundry.nue.Tour.activeTour?.exit()");
        await page.evaluate("void (game.user.isGM && game.togglePause(false, { broadcast: true }))");
        return page;
      },
    });
    const errors = [...seats.values()].flatMap((seat) => seat.errors.splice(0));
    expect(errors.filter((error) => !/hardware acceleration/i.test(error))).toEqual([]);
  });
}
