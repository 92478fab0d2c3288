import type { Page } from "@playwright/test";

/** On Foundry's /join page, which has a list of users up to 14.365, and a text field after it. */
export async function logIn(page: Page, name: string) {
  const form = page.locator("form", { has: page.locator("button[name=join]") });
  const control = form.locator("select[name=userid], input[name=username], input[type=text]").first();
  if (await control.evaluate((element) => element.matches("select"))) await control.selectOption({ label: name });
  else await control.fill(name);
  await form.locator("button[name=join]").click();
}
