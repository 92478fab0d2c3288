import { describe, expect, test } from "vitest";
import { armourClassOf, feetApart, foesInReach, inContact, previewOf } from "../../src/engine/index.ts";
import { attack, fighter, fightUnder, mapNamed, MAPS, MISS, monster, spotOf } from "../support/index.ts";

const SHIELD = { shield: true };
const PIKE = { weapons: ["pike"] };
const BOW = { weapons: ["long-bow"] };
const BIG = { squares: 2, size: "large" };
const reached = (fight, id) => foesInReach(fight, fight.figure(id)).map(({ foe, reach }) => [foe.id, reach?.over]);
const acOf = (fight, id) => armourClassOf(fight, fight.figure(id));
const push = (by, target) => ({ do: "push", by, target });

describe.each(MAPS)("on $name", ({ grid, at, ahead, behind }) => {
  const stride = grid.feet ?? 5;

  test("a pike strikes from the third rank, but not from the fourth, across a gap or through a foe", () => {
    const file = (row, ...kinds) =>
      kinds.flatMap((kind, x) => (kind ? kind(`${row}:${x}`, at(x, row * 8), x === 0 ? PIKE : {}) : []));
    const figures = [
      ...file(0, fighter, fighter, fighter, monster),
      ...file(1, fighter, fighter, fighter, fighter, monster),
      ...file(2, fighter, fighter, null, monster),
      ...file(3, fighter, fighter, monster, monster),
    ];
    const fight = fightUnder({ reach: true }, figures, "1 melee party", { grid });
    expect([0, 1, 2, 3].map((row) => reached(fight, `${row}:0`))).toEqual([[["0:3", 2]], [], [], [["3:2", 1]]]);
  });

  test("a pike strikes across 10 ft of empty ground, and no further", () => {
    const cells = Math.floor(10.1 / stride);
    const figures = [fighter("ann", at(0, 0), PIKE), monster("near", at(cells, 0)), monster("far", at(-cells - 1, 0))];
    const fight = fightUnder({ reach: true }, figures, "1 melee party", { grid });
    expect(reached(fight, "ann").map(([id]) => id)).toEqual(["near"]);
  });

  test("a sword at 10 ft ends in contact, by a lunge if it needs one", () => {
    const figures = [fighter("ann", at(0, 0)), monster("orc", at(Math.floor(10.1 / stride), 0))];
    const fight = fightUnder({ lunge: true }, figures, "1 melee party", { grid });
    fight.do(attack("ann", "orc"), MISS);
    expect(inContact(fight.battle, fight.figure("ann"), fight.figure("orc"))).toBe(true);
    expect(fight.turn("ann")).toMatchObject({ moved: false, feet: 0 });
  });

  test("every shield but the rightmost is covered, and a gap breaks the wall", () => {
    const rows = { a: 0, b: 1, c: 2, d: 4 };
    const figures = Object.entries(rows).map(([id, row]) => fighter(id, at(0, row), SHIELD));
    const formations = [{ id: "wall", members: Object.keys(rows), facing: ahead }];
    const fight = fightUnder({ "shield-wall": true }, figures, "1 melee party", { grid, formations });
    expect(Object.keys(rows).map((id) => acOf(fight, id))).toEqual([7, 7, 8, 8]);
  });

  test("a push of 10 ft moves both bodies by the whole steps in it, and keeps them in contact", () => {
    const figures = [0, 1].flatMap((row) => [fighter(`a${row}`, at(0, row), SHIELD), monster(`b${row}`, at(1, row))]);
    const formations = [
      { id: "wall", members: ["a0", "a1"], facing: ahead },
      { id: "mob", members: ["b0", "b1"], facing: behind },
    ];
    const fight = fightUnder({ "shield-push": true }, figures, "1 maneuver party", { grid, formations });
    const before = structuredClone(fight.battle.figures);
    fight.do(push("a0", "b1"), { push: [5, 5, 1, 1] });
    for (const old of before) {
      expect(feetApart(fight.battle, old, fight.figure(old.id))).toBeCloseTo(Math.floor(10.1 / stride) * stride, 1);
    }
    expect(inContact(fight.battle, fight.figure("a0"), fight.figure("b0"))).toBe(true);
    expect(feetApart(fight.battle, before[0], fight.figure("b0"))).toBeGreaterThan(10);
  });

  test("the friendly fire number is 4 behind a friend, 6 behind two in file, and 2 with the friend beyond", () => {
    const numberWith = (...cells) => {
      const friends = cells.map((x) => fighter(`f${x}`, at(x, 0)));
      const figures = [fighter("ann", at(0, 0), BOW), monster("orc", at(3, 0)), ...friends];
      const fight = fightUnder({ "fire-into-melee": true }, figures, "1 missile party", { grid });
      return previewOf(fight, attack("ann", "orc")).hazards.map(({ number, figures }) => [number, ...figures]);
    };
    expect([numberWith(2), numberWith(1, 2), numberWith(4), numberWith(1)]).toEqual([
      [[4, "f2"]],
      [[6, "f2"]],
      [[2, "f4"]],
      [],
    ]);
  });

  test("a formation marches and closes ranks in its shape", () => {
    const figures = [0, 1].flatMap((row) => [fighter(`front${row}`, at(1, row)), fighter(`rear${row}`, at(0, row))]);
    const formations = [{ id: "band", members: figures.map(({ id }) => id), facing: ahead }];
    const fight = fightUnder({}, figures, "1 movement party", { grid, formations });
    const slots = () => fight.battle.formations[0].ranks;
    expect(slots()).toEqual([
      ["front0", "front1"],
      ["rear0", "rear1"],
    ]);
    fight.do({ do: "march", formation: "band", steps: 2 });
    expect(figures.map(({ id }) => Math.round(fight.turn(id).feet / stride))).toEqual([2, 2, 2, 2]);
    const [x, y] = spotOf(fight, "front1");
    fight.do({ do: "wound", figures: ["front1"], amount: 10 });
    fight.do({ do: "close-ranks", formation: "band" });
    expect(slots()).toEqual([
      ["front0", "rear1"],
      ["rear0", null],
      // A fallen player character stays on the roll.
      ["front1"],
    ]);
    expect(spotOf(fight, "rear1")).toEqual([expect.closeTo(x, 1), expect.closeTo(y, 1)]);
  });
});

describe("big figures", () => {
  test("reach runs between the nearest squares", () => {
    const figures = [fighter("ann", [0, 0], PIKE), fighter("bob", [1, 0]), monster("dragon", [2, 0], { squares: 4 })];
    expect(reached(fightUnder({ reach: true }, figures, "1 melee party"), "ann")).toEqual([["dragon", 1]]);
  });

  test("an ally two squares deep is two ranks", () => {
    const figures = [fighter("pike", [0, 0], PIKE), fighter("spear", [0, 1], { weapons: ["spear"] })];
    const others = [fighter("ogre", [1, 0], BIG), monster("orc", [3, 0], BIG)];
    const fight = fightUnder({ reach: true }, [...figures, ...others], "1 melee party");
    expect([reached(fight, "pike"), reached(fight, "spear")]).toEqual([[["orc", 2]], []]);
  });

  test("a shield covers any neighbour along its left side", () => {
    const figures = [
      fighter("a", [1, 0], SHIELD),
      fighter("ogre", [0, 1], { ...BIG, ...SHIELD }),
      fighter("b", [0, 3], SHIELD),
    ];
    const formations = [{ id: "wall", members: ["a", "ogre", "b"], facing: "e" }];
    const fight = fightUnder({ "shield-wall": true }, figures, "1 melee party", { formations });
    expect(["a", "ogre", "b"].map((id) => acOf(fight, id))).toEqual([7, 7, 8]);
  });

  test("one is pushed straight back, until a wall meets any of its squares", () => {
    const figures = [fighter("ann", [0, 0], { ...SHIELD, level: 4 }), monster("ogre", [1, 0], BIG)];
    const fight = fightUnder({ "shield-push": true }, figures, "1 maneuver party", { walls: [[4, 1.2, 4, 5]] });
    fight.do(push("ann", "ogre"), { push: [4, 4, 4, 4, 1] });
    expect([spotOf(fight, "ann"), spotOf(fight, "ogre")]).toEqual([
      [1, 0],
      [2, 0],
    ]);
  });

  test("a friend is before a big target by the angle at its centre", () => {
    const figures = [
      fighter("ann", [0, 1], BOW),
      fighter("bob", [3, 1]),
      monster("giant", [4, 0], { squares: 3, size: "large" }),
    ];
    const fight = fightUnder({ "fire-into-melee": true }, figures, "1 missile party");
    expect(previewOf(fight, attack("ann", "giant")).hazards).toMatchObject([{ number: 2, figures: ["bob"] }]);
  });

  test.each(["hexes in rows", "no grid"])("on %s, a pike strikes one over an ally", (name) => {
    const { grid } = mapNamed(name);
    const figures = [
      fighter("ann", [0, 0], PIKE),
      fighter("bob", [1, 0]),
      monster("giant", [2, grid.kind === "gridless" ? -1 : -Math.sqrt(3) / 2], { squares: 3 }),
    ];
    expect(reached(fightUnder({ reach: true }, figures, "1 melee party", { grid }), "ann")).toEqual([["giant", 1]]);
  });
});
