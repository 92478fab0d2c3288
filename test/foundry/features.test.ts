import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findDocument } from "../../src/foundry/documents/find.ts";
import { failures, isolated, startEach } from "../../src/foundry/features.ts";

const error = vi.fn();
const onReady: (() => void)[] = [];
const game = {
  ready: false,
  user: { isGM: true },
  i18n: { localize: (key: string) => key, format: (_key: string, values: object) => Object.values(values).join(": ") },
};
const broken = (): never => {
  throw new Error("no such member");
};

beforeEach(() => {
  Object.assign(game, { ready: false, user: { isGM: true } });
  vi.stubGlobal("game", game);
  vi.stubGlobal("ui", { notifications: { error } });
  vi.stubGlobal("Hooks", { once: (_hook: string, listener: () => void) => onReady.push(listener) });
  vi.stubGlobal("foundry", { utils: { escapeHTML: String } });
  vi.spyOn(console, "error").mockImplementation(() => {});
});

afterEach(() => {
  failures.clear();
  error.mockClear();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("a step of the start-up that throws stops no other, and the GM is told once the game is ready", () => {
  const next = vi.fn();
  startEach({ hotbar: broken, sheets: next });
  expect(next).toHaveBeenCalledOnce();
  expect(error).not.toHaveBeenCalled();
  for (const listener of onReady.splice(0)) listener();
  expect(error.mock.calls).toEqual([["TARGET20.Feature.Name.hotbar: no such member", { permanent: true }]]);
});

test("a feature that keeps failing, at once or later, is reported once", async () => {
  game.ready = true;
  expect(await isolated("moves", async () => broken())).toBeUndefined();
  expect(isolated("moves", broken)).toBeUndefined();
  expect(isolated("moves", () => false)).toBe(false);
  expect(error).toHaveBeenCalledOnce();
});

test("a player is not told", () => {
  Object.assign(game, { ready: true, user: { isGM: false } });
  isolated("marks", broken);
  expect([...failures.keys()]).toEqual(["marks"]);
  expect(error).not.toHaveBeenCalled();
});

test("Foundry is never asked for a document inside a kind that cannot hold it", () => {
  const asked = vi.fn(() => null);
  vi.stubGlobal("fromUuidSync", asked);
  const sound = [
    "Actor.a",
    "Actor.a.Item.i",
    "Scene.s.Token.t",
    "Scene.s.Token.t.Actor.a.Item.i",
    "Combat.c.Combatant.d",
  ];
  for (const uuid of [...sound, "Actor.a.Token.t", "Scene.s.Item.i", "Actor.a.Item"]) findDocument("Item", uuid);
  expect(asked.mock.calls.map((call: unknown[]) => call[0])).toEqual(sound);
});
