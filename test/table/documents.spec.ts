import { expect } from "@playwright/test";
import { diceLeft, loadDice, notifications, reload } from "./driver.ts";
import { heard, run, takeError, test, world } from "./fixture.ts";

const ANN = 'game.actors.getName("Ann")';
const ORC_HP =
  'return ["Orc A", "Orc B"].map((name) => game.scenes.contents[0].tokens.getName(name).actor.system.hp.value)';

test("start-up runs in Foundry's order, with no user before setup", async ({ serve }) => {
  const { page } = await (await serve({ seed: world() }))("GM");
  expect(await heard(page)).toEqual(["init nobody", "i18nInit nobody", "setup GM", "canvasReady GM", "ready GM"]);
});

test("it starts with no scene", async ({ serve }) => {
  const { page } = await (await serve({ seed: { ...world(), scenes: [] } }))("GM");
  expect(await run(page, "return [canvas.ready, canvas.scene, typeof canvas.tokens]")).toEqual([
    false,
    null,
    "undefined",
  ]);
  await expect(page.getByText("There is no map")).toBeVisible();
});

test("an unknown member throws", async ({ serve }) => {
  const { page } = await (await serve())("GM");
  for (const guess of ["game.combatt", "CONFIG.Actor.sheet", "foundry.utils.merge", `${ANN}.data`, "ui.combat.turns"]) {
    await expect(run(page, `return ${guess}`), guess).rejects.toThrow("The practice table does not know");
  }
  await expect(run(page, "return mergeObject")).rejects.toThrow("not defined");
});

for (const [generation, expected] of [
  [13, ["publicroll", "undefined", "object"]],
  [14, [null, "function", "undefined"]],
] as const) {
  test(`v${generation} lacks what only the other version has`, async ({ serve }) => {
    const { page } = await (await serve({ generation }))("GM");
    const script =
      'return [game.settings.get("core", "rollMode"), typeof foundry.utils.equals, typeof CONFIG.Dice.rollModes]';
    expect(await run(page, script)).toEqual(expected);

    const throughWall = (options: string): Promise<unknown> =>
      run(
        page,
        `const ann = game.scenes.contents[0].tokens.getName("Ann");
        const constrainOptions = { ignoreWalls: true };
        await ann.update({ x: 400 }, ${options});
        return ann.x;`,
      );
    expect(await throughWall("{ constrainOptions }")).toBe(generation === 13 ? 200 : 400);
    expect(await throughWall("{ movement: { [ann.id]: { constrainOptions } } }")).toBe(400);
  });
}

test("data is cleaned, and an invalid update is reported and not made", async ({ serve }) => {
  const gm = await (await serve())("GM");
  await run(gm.page, `await ${ANN}.update({ "system.hp": { value: "-3", max: 9.6 }, "system.stray": 1 })`);
  await run(gm.page, `await ${ANN}.update({ name: "Bea", "system.mood": "glum" })`);
  await takeError(gm, /glum is not a valid choice/);
  await reload(gm.page);
  expect(await run(gm.page, `return ${ANN}.toObject().system`)).toEqual({
    hp: { value: 0, max: 10 },
    mood: "calm",
    notes: "",
  });
});

test("the server refuses a type that the manifest lacks", async ({ serve }) => {
  const gm = await (await serve())("GM");
  await expect(run(gm.page, 'await Actor.create({ name: "X", type: "dragon" })')).rejects.toThrow(
    "not in the manifest",
  );
  await takeError(gm, /not in the manifest/);
});

test("a player may write only what is theirs", async ({ serve }) => {
  const sit = await serve();
  const [gm, player] = [await sit("GM"), await sit("Player")];
  await run(gm.page, "await Combat.create({ active: true }); await ChatMessage.create({ content: 'Hello' })");
  await expect.poll(() => run(player.page, "return game.messages.size")).toBe(1);
  for (const write of [
    'game.scenes.contents[0].tokens.getName("Orc A").actor.update({ "system.hp.value": 0 })',
    "game.combat.update({ system: { state: { phase: 2 } } })",
    "game.messages.contents[0].update({ content: 'Bye' })",
    "ChatMessage.create({ author: game.users.activeGM.id })",
    'game.settings.set("fixture", "loud", true)',
  ]) {
    await expect(run(player.page, `await ${write}`), write).rejects.toThrow("lacks permission");
    await takeError(player, /lacks permission/);
  }
  await expect(notifications(player.page).first()).toContainText("lacks permission");
  await run(player.page, `await ${ANN}.update({ "system.hp.value": 2 })`);
  await expect.poll(() => run(gm.page, `return ${ANN}.system.hp.value`)).toBe(2);
});

test("pre hooks run where the write was asked for, and the others everywhere", async ({ serve }) => {
  const sit = await serve();
  const [gm, player] = [await sit("GM"), await sit("Player")];
  await run(player.page, `await ${ANN}.update({ name: "Ann" }); await ${ANN}.update({ "system.mood": "cross" })`);
  const actorHooks = async (seat: typeof gm): Promise<string[]> =>
    (await heard(seat.page)).filter((line) => line.endsWith("Actor"));
  expect(await actorHooks(player)).toEqual(["preUpdateActor", "updateActor"]);
  await expect.poll(() => actorHooks(gm)).toEqual(["updateActor"]);
});

test("unlinked tokens are kept apart, and follow their actor where they do not differ", async ({ serve }) => {
  const { page } = await (await serve())("GM");
  await run(page, 'await game.scenes.contents[0].tokens.getName("Orc A").actor.update({ "system.hp.value": 1 })');
  expect(await run(page, ORC_HP)).toEqual([1, 8]);
  await run(page, 'await game.actors.getName("Orc").update({ "system.hp.value": 5 })');
  expect(await run(page, ORC_HP)).toEqual([1, 5]);
  await reload(page);
  expect(await run(page, ORC_HP)).toEqual([1, 5]);
});

test("a JSON field of a base type is replaced whole, and survives a reload", async ({ serve }) => {
  const { page } = await (await serve())("GM");
  await run(page, "await Combat.create({ active: true, system: { state: { a: 1 } } })");
  await run(page, "await game.combats.active.update({ system: { state: JSON.stringify({ b: [2] }) } })");
  await reload(page);
  expect(await run(page, "return game.combat.system.state")).toEqual({ b: [2] });
});

test("a socket message names its sender, who gets no echo", async ({ serve }) => {
  const sit = await serve();
  const [gm, player] = [await sit("GM"), await sit("Player")];
  await run(player.page, 'game.socket.emit("system.fixture", "hello")');
  await expect.poll(() => heard(gm.page)).toContain("Player said hello");
  expect(await heard(player.page)).not.toContain("Player said hello");
});

test("the active GM is gone when their page closes", async ({ serve }) => {
  const sit = await serve();
  const [player, gm] = [await sit("Player"), await sit("GM")];
  const activeGM = (): Promise<unknown> => run(player.page, "return game.users.activeGM?.name ?? null");
  await expect.poll(activeGM).toBe("GM");
  await gm.page.goto("about:blank");
  await expect.poll(activeGM).toBeNull();
});

test("loaded dice fall as told, and one too many is reported", async ({ serve }) => {
  const gm = await (await serve())("GM");
  await loadDice(gm.page, [6, 2, 19]);
  expect(await run(gm.page, 'return (await new Roll("2d6 - 1").evaluate()).total')).toBe(7);
  expect(await diceLeft(gm.page)).toEqual([19]);
  await run(gm.page, 'await new Roll("2d20").evaluate()');
  await takeError(gm, /A d20 was rolled/);
});

test("a write leaves its parent in the caller's options, and v14 cleans the caller's data", async ({ serve }) => {
  const script = `const [data, options] = [{ name: "Net", type: "tool", stray: 1 }, {}];
    await ${ANN}.createEmbeddedDocuments("Item", [data], options);
    return [options.parent.name, "stray" in data]`;
  expect(await run((await (await serve({ generation: 13 }))("GM")).page, script)).toEqual(["Ann", true]);
  expect(await run((await (await serve({ generation: 14 }))("GM")).page, script)).toEqual(["Ann", false]);
});
