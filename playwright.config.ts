import { defineConfig } from "@playwright/test";
import { LONG_TESTS } from "./test/browser/long.ts";
import { findBrowser } from "./tools/browser.ts";

// The tests run the build, so `npm run build` comes first.
export default defineConfig({
  testDir: "test",
  testMatch: ["browser/**/*.spec.ts", "table/**/*.spec.ts"],
  grepInvert: process.env.TARGET20_QUICK ? LONG_TESTS : undefined,
  // Each test has two pages that draw WebGL in software, so more would only wait for each other.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: findBrowser(), args: ["--enable-unsafe-swiftshader"] },
  },
});
