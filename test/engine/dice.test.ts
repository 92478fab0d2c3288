import { expect, test } from "vitest";
import { parseFormula, parseHitDice, rollFormula, rollHitDice, seededDice } from "../../src/engine/index.ts";
import { scripted } from "../support/index.ts";

test.each([
  ["d6", [4], 4],
  ["2D6 + 1", [4, 2], 7],
  ["1d8 − 1d4 – 2", [8, 3], 3],
  ["3", [], 3],
])("%s with %j comes to %i", (text, damage, total) => {
  expect(rollFormula(scripted({ damage }), "damage", parseFormula(text)!).total).toBe(total);
});

test.each(["", " ", "d", "1d0", "0d6", "101d6", "1d6+", "1d6 2", "1d6*2", "1.5", "@str"])(
  "%j is no formula",
  (text) => {
    expect(parseFormula(text)).toBeNull();
  },
);

test.each([
  ["2+3", [1, 6], 10],
  ["1 – 1", [1], 1],
  ["1/2", [5], 3],
  ["½", [1], 1],
])("hit dice of %s with %j give %i hit points", (text, hp, total) => {
  expect(rollHitDice(scripted({ hp }), parseHitDice(text)!)).toBe(total);
});

test.each(["", "0", "1d8", "-1", "2+"])("%j is not hit dice", (text) => {
  expect(parseHitDice(text)).toBeNull();
});

test("seeded dice repeat, differ by seed, and show each face about equally", () => {
  const roll = (seed) => seededDice(seed).roll("attack", 20_000, 20);
  const faces = roll(1);
  expect(faces).toEqual(roll(1));
  expect(faces).not.toEqual(roll(2));
  for (let face = 1; face <= 20; face++) {
    expect(Math.abs(faces.filter((rolled) => rolled === face).length - 1000)).toBeLessThan(120);
  }
});
