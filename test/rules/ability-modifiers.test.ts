import { expect, test } from "vitest";
import { armourClassOf } from "../../src/engine/index.ts";
import { attack, fighter, hit, monster, Skirmish } from "../support/index.ts";

const fightWith = (ann) =>
  new Skirmish([fighter("ann", [0, 0], ann), monster("orc", [2, 0])], { rules: { "ability-modifiers": true } });

test.each([
  [2, 12],
  [3, 11],
  [18, 7],
  [19, 6],
  [22, 5],
])("the table goes on past its ends: Dex %i gives AC %i", (dex, ac) => {
  const fight = fightWith({ dex });
  expect(armourClassOf(fight, fight.figure("ann"))).toBe(ac);
});

test("Strength adds nothing to a thrown weapon", () => {
  const fight = fightWith({ str: 18, weapons: ["spear"] });
  fight.do(attack("ann", "orc", { thrown: true }), hit(3));
  expect(fight.figure("orc").hp).toBe(7);
});
