// What the scenarios may count on. They use only our own markup, and calls that Foundry and the practice table both have.
import { expect, type Page } from "@playwright/test";

/** A world that began empty, with these two users. */
export interface Host {
  /** Logs the user in, the first time. */
  pageOf(user: "Gamemaster" | "Player"): Promise<Page>;
}

export const action = (page: Page, name: string) => page.locator(`.t20-controls [data-action=${name}]`);

export const rowOf = (page: Page, name: string) =>
  page.locator(".t20-row", { has: page.getByText(name, { exact: true }) });

export const tokenOf = (name: string) => `canvas.scene.tokens.getName(${JSON.stringify(name)})`;

/** As its button in the settings does. */
export async function openMenu(gm: Page, key: string) {
  await gm.evaluate(`void new (game.settings.menus.get("target20.${key}").type)().render({ force: true })`);
}

export async function showTab(page: Page, tab: string) {
  await page.evaluate(`ui.sidebar.changeTab("${tab}", "primary"); void (ui.sidebar.expanded || ui.sidebar.expand())`);
}

/** Waits until an expression has this value on every page. */
export async function expectOn(pages: Page[], expression: string, value: unknown) {
  for (const page of pages) await expect.poll(() => page.evaluate(expression)).toEqual(value);
}

/** Does something that posts a card, and resolves to the card's id once its changes are written. */
export async function cardFrom(gm: Page, work: () => Promise<unknown>) {
  // A morale check that it sets off is on a second card, which names no encounter.
  const done = `game.messages
    .filter(({ type, system }) => type === "card" && system.state === "done" && system.combat)
    .map(({ id }) => id)`;
  const before = await gm.evaluate<string[]>(done);
  const fresh = async () => (await gm.evaluate<string[]>(done)).find((id) => !before.includes(id));
  await work();
  await expect.poll(fresh).toBeDefined();
  return fresh();
}

export const cardOn = (page: Page, id: string | undefined) => page.locator(`#chat [data-message-id="${id}"] .t20-card`);

/** With the mouse, by whole squares. */
export async function drag(page: Page, name: string, [across, down]: [number, number]) {
  const centre = `${tokenOf(name)}.object.center`;
  await page.evaluate(`canvas.animatePan({ x: ${centre}.x, y: ${centre}.y, scale: 0.6, duration: 0 })`);
  const at = (x: number, y: number) =>
    page.evaluate<{ x: number; y: number }>(`(({ x, y }) => ({ x, y }))(canvas.clientCoordinatesFromCanvas({
      x: ${centre}.x + ${x} * canvas.grid.size, y: ${centre}.y + ${y} * canvas.grid.size }))`);
  const [from, to] = [await at(0, 0), await at(across, down)];
  await page.mouse.move(from.x, from.y, { steps: 2 });
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
}
