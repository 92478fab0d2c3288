import { expect, test } from "vitest";
import { attack, fighter, MISS, monster, NEXT, Skirmish } from "../support/index.ts";

const meeting = (sides, ...others) =>
  new Skirmish([fighter("ann", [0, 0]), monster("orc", [1, 0]), ...others], { rules: { surprise: true }, sides });
const surprisedIn = ({ battle }) =>
  battle.figures.filter(({ statuses }) => statuses.includes("surprised")).map(({ id }) => id);
const AMBUSH = [
  { id: "party", alert: true },
  { id: "foes", surprised: true },
];

test("what the GM has decided is not rolled, and the surprised do nothing but save", () => {
  const fight = meeting(AMBUSH).at("1 melee foes");
  expect(fight.refusal(attack("orc", "ann"))).toBe("hindered");
  expect(fight.refusal({ do: "other", by: "orc" })).toBe("hindered");
  expect(fight.do({ do: "save", by: "orc", against: "death" }, { save: [15] }).events).toMatchObject([
    { success: true },
  ]);
});

test("surprise ends with round 1, and comes back with it", () => {
  const fight = meeting(AMBUSH).at("1 surprise party");
  fight.do(attack("ann", "orc"), MISS);
  fight.do(NEXT);
  fight.do(NEXT);
  expect([fight.when, surprisedIn(fight)]).toEqual(["2 movement party", []]);
  expect(surprisedIn(fight.at("1 melee party"))).toEqual(["orc"]);
});

test("the surprise phase needs every foe surprised", () => {
  const fight = meeting([...AMBUSH, { id: "wolves", alert: true }], monster("wolf", [9, 9], { side: "wolves" }));
  expect(fight.at("1 surprise party").refusal(attack("ann", "orc"))).toBe("wrongPhase");
});

test("a side with no one up does not stop the others' surprise from cancelling out", () => {
  const fight = meeting([{ id: "party" }, { id: "foes" }, { id: "wolves", alert: true }]);
  expect(surprisedIn(fight.at("1 surprise party", { surprise: [1, 2] }))).toEqual([]);
});
