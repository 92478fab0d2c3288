// The figures here were measured with Arena, Daniel R. Collins's simulator of Target 20, at a million trials each.
import { expect, test } from "vitest";
import { resolve, seededDice } from "../../src/engine/index.ts";
import { scenarioFile, target20 } from "../support/command-line.ts";
import { attack, fighter, monster, Skirmish } from "../support/index.ts";

/** In standard errors. By chance alone, one figure in two thousand lies further off. */
const ALLOWED = 3.5;
const ROLLS = 2000;
const RUNS = 1000;

function expectShare(share: number, expected: number, trials: number) {
  expect(Math.abs(share - expected)).toBeLessThan(ALLOWED * Math.sqrt((expected * (1 - expected)) / trials));
}

function rateOf(fight: Skirmish, command, seed: number) {
  const dice = seededDice(seed);
  const succeeds = () => resolve(fight, command, dice).events.some(({ hit, success }) => hit || success);
  return Array.from({ length: ROLLS }).filter(succeeds).length / ROLLS;
}

test.each([
  [0, 9, 0.5003],
  [1, 9, 0.5506],
  [1, 2, 0.1994],
  [4, 5, 0.499],
  [8, 4, 0.6497],
  [1, -3, 0.0505],
  // Arena hits every time, as its natural 1 is no sure miss. Ours is.
  [12, 9, 0.95],
])("a bonus of %i hits AC %i at a rate of %f", (level, ac, rate) => {
  const fight = new Skirmish([fighter("ann", undefined, { level }), monster("orc", undefined, { ac })]);
  expectShare(rateOf(fight.at("1 melee party"), attack("ann", "orc"), 100 * level + ac), rate, ROLLS);
});

test.each([
  [1, { death: 0.3, wands: 0.25, stone: 0.2, breath: 0.15, spells: 0.1 }],
  [4, { death: 0.45, wands: 0.4, stone: 0.35, breath: 0.3, spells: 0.25 }],
  [16, { death: 0.95, wands: 0.95, stone: 0.95, breath: 0.9, spells: 0.85 }],
])("level %i saves at the rates %j", (level, rates) => {
  const fight = new Skirmish([fighter("ann", undefined, { level, weapons: [] })]);
  for (const [index, [against, rate]] of Object.entries(rates).entries()) {
    expectShare(rateOf(fight, { do: "save", by: "ann", against }, 100 * level + index), rate, ROLLS);
  }
});

const one = (ac: number, hp: string, bonus: number, damage: string) => [
  { ac, hp, hd: `${bonus}`, natural: { damage } },
];
const ORC = one(6, "1d6", 1, "1d6");
const HERO = one(2, "4d6", 4, "1d6");

test.each([
  { a: ORC, b: ORC, wins: 0.5006, rounds: 2.286 },
  { a: one(4, "1d6+1", 1, "1d6"), b: ORC, wins: 0.6463, rounds: 2.753 },
  { a: one(4, "1d8", 1, "1d8"), b: ORC, wins: 0.6797, rounds: 2.558 },
  { a: one(4, "2d6", 2, "1d6"), b: one(5, "2d6", 2, "1d6"), wins: 0.5514, rounds: 4.278 },
  { a: HERO, b: one(5, "4d6+1", 4, "1d6+2"), wins: 0.4232, rounds: 6.577 },
  { a: one(2, "8d6+2", 8, "1d6"), b: one(4, "8d6", 8, "2d6"), wins: 0.1937, rounds: 8.124 },
  { a: HERO, b: [...ORC, ...ORC, ...ORC, ...ORC], wins: 0.3817, rounds: 6.771 },
])("the forecast of fight %$ gives A $wins of the wins, in $rounds rounds", async ({ a, b, wins, rounds }) => {
  const side = (id: string, figures: object[]) => figures.map((body, index) => ({ id: id + index, side: id, ...body }));
  const rules = { initiative: { roll: "once", ties: "reroll" } };
  const file = scenarioFile({ preset: "bare", rules, figures: [...side("A", a), ...side("B", b)] });
  const forecast = JSON.parse((await target20("forecast", file, "--runs", `${RUNS}`, "--json")).out);
  expectShare(forecast.wins.A, wins, RUNS);
  expect(forecast.wins.A + forecast.wins.B).toBeCloseTo(1);
  const variance = forecast.lengths.reduce((sum, share, index) => sum + share * (index + 1 - rounds) ** 2, 0);
  expect(Math.abs(forecast.rounds - rounds)).toBeLessThan(ALLOWED * Math.sqrt(variance / RUNS));
});
