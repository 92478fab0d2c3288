import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser.ts";

// The tests run the build, so `npm run build` comes first.
export default defineConfig({
  testDir: "test",
  testMatch: ["browser/**/*.spec.ts", "table/**/*.spec.ts"],
  // Each test has two pages that draw WebGL in software.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    launchOptions: { executablePath: findBrowser(), args: ["--enable-unsafe-swiftshader"] },
  },
});
