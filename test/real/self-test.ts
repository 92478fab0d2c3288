import { expect, type Page } from "@playwright/test";

export const selfTestWindow = (gm: Page) => gm.locator("#target20-self-test");

/** In its window, which is open. Resolves to the report. */
export async function runSelfTest(gm: Page) {
  const report = selfTestWindow(gm).locator("textarea");
  await selfTestWindow(gm).locator("[data-action=runSelfTest]").click();
  await expect(report).toHaveCount(0);
  return report.inputValue({ timeout: 300_000 });
}
