import { describe, expect, test } from "vitest";
import { combine } from "../../src/engine/index.ts";
import { attack, fighter, hit, MISS, monster, Skirmish, status, wound } from "../support/index.ts";

const duel = (orc = {}) =>
  new Skirmish([fighter("ann", [0, 0]), monster("orc", [1, 0], orc), monster("imp", [1, 1])]).at("1 melee party");
const GIVE_BACK = { giveBack: true };

describe("undo", () => {
  test("after overkill it restores the exact hit points, and all else", () => {
    const fight = duel({ hp: 2 });
    const before = fight.battle;
    const { conflicts } = fight.undo(fight.do(attack("ann", "orc"), hit(6)));
    expect(conflicts).toEqual([]);
    expect(fight.battle).toEqual(before);
  });

  test("a field changed since is a conflict and is left alone, while the rest goes back", () => {
    const fight = duel();
    const blow = fight.do(attack("ann", "orc"), hit(3));
    fight.do(wound("orc", 2));
    expect(fight.undo(blow).conflicts).toMatchObject([{ change: { field: "hp" }, now: 5, givenBack: 8 }]);
    expect(fight.figure("orc").hp).toBe(5);
    expect(fight.turn("ann").attack).toBeNull();
  });

  test("two equal wounds can both be given back, oldest first", () => {
    const fight = duel();
    const wounds = [fight.do(wound("orc", 3)), fight.do(wound("orc", 3))];
    for (const result of wounds) fight.undo(result, GIVE_BACK);
    expect(fight.figure("orc").hp).toBe(10);
  });

  test("two arrows can both be given back, oldest first", () => {
    const fight = new Skirmish([fighter("ann", [0, 0], { weapons: ["long-bow"] }), monster("orc", [5, 0])], {
      rules: { ammunition: true },
    });
    const shots = [1, 2].map((round) => fight.at(`${round} missile party`).do(attack("ann", "orc"), MISS));
    for (const shot of shots) fight.undo(shot, GIVE_BACK);
    expect(fight.figure("ann").ammunition[0].quantity).toBe(20);
  });

  test("a wound that has been healed in full leaves nothing to give back", () => {
    const fight = duel();
    const result = fight.do(wound("orc", 3));
    fight.do(wound("orc", -9));
    expect(fight.undo(result, GIVE_BACK)).toMatchObject({ changes: [], conflicts: [] });
  });

  test("giving an earlier wound back raises the fallen", () => {
    const fight = duel();
    const first = fight.do(wound("orc", 3));
    fight.do(wound("orc", 7));
    fight.undo(first, GIVE_BACK);
    expect(fight.figure("orc")).toMatchObject({ hp: 3, statuses: [] });
  });

  test.each([
    [false, { hp: 3, statuses: [] }],
    [true, { hp: 0, statuses: ["down"] }],
  ])("undoing the healing of a figure hurt since, with giveBack %s, leaves %j", (giveBack, after) => {
    const fight = duel();
    fight.do(wound("orc", 10));
    const healing = fight.do(wound("orc", -5));
    fight.do(wound("orc", 2));
    fight.undo(healing, { giveBack });
    expect(fight.figure("orc")).toMatchObject(after);
  });

  test("a figure that the GM ruled down stays down when a later wound is undone", () => {
    const fight = duel();
    fight.do(status("orc", "down"));
    fight.undo(fight.do(wound("orc", 10)));
    expect(fight.figure("orc")).toMatchObject({ hp: 10, statuses: ["down"] });
  });

  test("it touches no figure that the command did not", () => {
    const fight = duel();
    const result = fight.do(wound("orc", 3));
    fight.figure("imp").hp = 0;
    expect(fight.undo(result).changes).toMatchObject([{ figure: "orc", field: "hp" }]);
  });

  test("a figure that has gone is passed over", () => {
    const fight = duel();
    const blow = fight.do(attack("ann", "orc"), hit(3));
    fight.battle.figures.splice(1, 1);
    expect(fight.undo(blow).conflicts).toEqual([]);
    expect(fight.turn("ann").attack).toBeNull();
  });
});

describe("amend", () => {
  const amend = (lost, amount, to = "orc") => ({ do: "amend", from: "orc", lost, to, amount });

  test.each([
    ["a killing blow made smaller", [12], amend(10, 4), 6, 4],
    ["a killing blow made larger", [12], amend(10, 15), 0, 10],
    ["a wound healed since", [3, -3], amend(3, 4), 9, 4],
    ["a healing partly lost since", [8, -5, 4], amend(-5, -6), 4, -6],
  ])("%s", (_name, wounds, command, hp, lost) => {
    const fight = duel();
    for (const amount of wounds) fight.do(wound("orc", amount));
    expect(fight.do(command).events).toMatchObject([{ hp, lost, down: hp === 0 }]);
  });

  test("a wound moves to another figure, and one undo takes back both commands", () => {
    const fight = duel({ hp: 2 });
    const before = fight.battle;
    const blow = fight.do(attack("ann", "orc"), hit(6));
    const moved = fight.do(amend(2, 6, "imp"));
    expect(fight.battle.figures).toMatchObject([{}, { hp: 2, statuses: [] }, { hp: 4 }]);
    fight.undo({ changes: combine(blow.changes, moved.changes) });
    expect(fight.battle.figures.map(({ hp }) => hp)).toEqual(before.figures.map(({ hp }) => hp));
    expect(fight.turn("ann").attack).toBeNull();
  });

  test("undoing an amended wound keeps one that came in between", () => {
    const fight = duel();
    const first = fight.do(wound("orc", 3));
    fight.do(wound("orc", 2));
    fight.undo({ changes: combine(first.changes, fight.do(amend(3, 5)).changes) });
    expect(fight.figure("orc").hp).toBe(8);
  });
});

test.each([10, 0])("a figure raised from 0 has one hit point, with a maximum of %i too", (hp) => {
  const fight = duel({ hp });
  fight.do(wound("orc", 10));
  fight.do(status("orc", "down", false));
  expect(fight.figure("orc")).toMatchObject({ hp: 1, statuses: [] });
});
