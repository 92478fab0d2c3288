import { expect } from "@playwright/test";
import { dragToken, tokenPoint } from "./driver.ts";
import { run, test, world } from "./fixture.ts";

test("the GM opens a door, draws a region and gives it a behaviour", async ({ serve }) => {
  const { page } = await (await serve({ seed: world() }))("GM");
  const knob = await tokenPoint(page, "Ann", { x: 1.5, y: 2 });
  await page.mouse.click(knob.x, knob.y);
  await run(page, 'await canvas.scene.tokens.getName("Ann").update({ x: 200, y: 500 })');
  await dragToken(page, "Ann", [1, 0]);
  await expect.poll(() => run(page, 'return canvas.scene.tokens.getName("Ann").x')).toBe(300);

  await page.getByRole("button", { name: "Draw and edit regions" }).click();
  await dragToken(page, "Orc B", [1, 2]);
  await page.getByRole("button", { name: "Add behaviour" }).click();
  await page.locator("dialog").getByRole("button", { name: "Confirm" }).click();
  const form = page.locator("form.sheet", { hasText: "Depth" });
  await form.getByLabel("Depth").fill("3");
  await form.getByLabel("Smell").selectOption("Foul");
  await form.getByRole("button", { name: "Save" }).click();
  await expect(form).toHaveCount(0);

  const underfoot = `return canvas.scene.tokens.map(({ regions }) =>
    [...regions].flatMap(({ behaviors }) => behaviors.map(({ type, system }) => [type, system.depth, system.smell])))`;
  expect(await run(page, underfoot)).toEqual([[], [], [["bog", 3, "foul"]]]);
  const rectangle = { type: "rectangle", x: 600, y: 400, width: 200, height: 300 };
  expect(await run(page, "return canvas.scene.regions.contents[0].shapes")).toMatchObject([rectangle]);

  const inside = await run(
    page,
    `const shapes = [
      { type: "polygon", points: [0, 0, 400, 0, 0, 400] },
      { type: "ellipse", x: 100, y: 100, radiusX: 60, radiusY: 20, rotation: 90, hole: true },
    ];
    const [region] = await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Ring", shapes }]);
    return [[150, 100], [100, 150], [300, 300]].map(([x, y]) => region.testPoint({ x, y }));`,
  );
  expect(inside).toEqual([true, false, false]);
});

test("the scene's form saves an input that a hook added, and a new grid draws the map afresh", async ({ serve }) => {
  const { page } = await (await serve({ seed: world() }))("GM");
  await run(
    page,
    `globalThis.mark = canvas.interface.addChild(new PIXI.Graphics());
    heard.length = 0;
    for (const hook of ["canvasTearDown", "canvasReady"]) Hooks.on(hook, () => heard.push(hook));
    Hooks.on("renderSceneConfig", (_app, html) => {
      const input = '<input type="number" name="flags.fixture.ceiling" aria-label="Ceiling">';
      html.querySelector('.tab[data-tab="basics"]').insertAdjacentHTML("beforeend", input);
    });`,
  );
  await page.getByRole("button", { name: "Configure scene" }).click();
  await page.getByLabel("Ceiling").fill("8");
  await page.getByRole("button", { name: "Grid", exact: true }).click();
  await page.getByLabel("Grid type").selectOption("Gridless");
  await page.getByRole("button", { name: "Save" }).click();
  const state = `return [canvas.scene.getFlag("fixture", "ceiling"), canvas.grid.type, mark.destroyed, heard,
    canvas.tokens.placeables.length]`;
  await expect.poll(() => run(page, state)).toEqual([8, 0, true, ["canvasTearDown", "canvasReady"], 3]);
});
