import { describe, expect, test } from "vitest";
import { abandon, type Change, finish, setOut, surveyed, undo } from "../../src/engine/index.ts";
import { attack, fighter, hit, monster, Skirmish, status, wound } from "../support/index.ts";

const duel = () =>
  new Skirmish([fighter("ann", [0, 0]), fighter("bob", [0, 1]), monster("orc", [1, 0], { hp: 10 })]).at(
    "1 melee party",
  );

/** A blow of 3 of which only some changes were written, as the survey finds it. */
function cutBlow(isWritten: (change: Change) => boolean) {
  const fight = duel();
  const before = fight.battle;
  const { changes, battle: after } = fight.do(attack("ann", "orc"), hit(3));
  fight.undo({ changes: changes.filter((change) => !isWritten(change)) });
  return { fight, before, after, changes, progress: surveyed(fight.battle, setOut(changes)) };
}

describe("a journal that was cut short", () => {
  test.each(["figure", "turn"])("with only its %s written, it can be finished or taken back", (kind) => {
    const { fight, before, after, progress } = cutBlow(({ on }) => on === kind);
    expect(finish(fight.battle, progress).battle).toEqual(after);
    expect(abandon(fight.battle, progress).battle).toEqual(before);
  });

  test("a later wound of the same size is not taken for its own", () => {
    const { fight, progress } = cutBlow(({ field }) => field !== "hp");
    fight.do(wound("orc", 3));
    expect(abandon(fight.battle, progress).battle.figures[2].hp).toBe(7);
    expect(finish(fight.battle, progress).battle.figures[2].hp).toBe(4);
  });

  test("a wound that has been healed since is not dealt again", () => {
    const { fight, progress } = cutBlow(({ field }) => field === "hp");
    fight.do(wound("orc", -3));
    expect(finish(fight.battle, progress).battle.figures[2].hp).toBe(10);
  });

  test("a value that was edited before the survey is left alone", () => {
    const { fight, changes } = cutBlow(() => false);
    fight.do(wound("orc", 1));
    const progress = surveyed(fight.battle, setOut(changes));
    expect(progress.unsure).toMatchObject([{ field: "hp" }]);
    for (const end of [finish, abandon]) expect(end(fight.battle, progress).battle.figures[2].hp).toBe(9);
  });

  test("cut short again as it is finished, it deals nothing twice", () => {
    const { fight, progress } = cutBlow(() => false);
    fight.do(wound("orc", 1));
    const { battle, changes } = finish(fight.battle, progress);
    const again = surveyed(battle, { ...progress, trying: changes });
    expect(finish(battle, again).changes).toEqual([]);
    expect(abandon(battle, again).battle).toEqual(fight.battle);
  });
});

describe("undo out of order spares", () => {
  test("a status that was taken off and set again", () => {
    const fight = duel();
    const [first, ...rest] = [true, false, true].map((active) => fight.do({ ...status("orc", "prone"), active }));
    expect(fight.undo(first, { later: rest.flatMap(({ changes }) => changes) }).conflicts).toHaveLength(1);
    expect(fight.figure("orc").statuses).toEqual(["prone"]);
  });

  test("a step that play has come back to", () => {
    const fight = duel();
    const next = fight.do({ do: "go", round: 1, phase: "melee", side: "foes" });
    fight.do({ do: "go", round: 1, phase: "movement", side: "foes" });
    fight.do({ do: "go", round: 1, phase: "melee", side: "foes" });
    expect(fight.undo(next).changes).toEqual([]);
  });

  test("a formation that has been given a morale of its own", () => {
    const fight = duel();
    const made = fight.do({ do: "form-up", formation: "wall", members: ["ann", "bob"] });
    const formations = fight.battle.formations?.map((formation) => ({ ...formation, morale: 9 }));
    expect(undo({ ...fight.battle, formations }, made.changes).battle.formations).toEqual(formations);
    expect(fight.undo(made).battle.formations).toEqual([]);
  });

  const effect = (name: string, until: number) => ({
    ...{ status: name, until, source: "Spell", caster: "ann", side: "party" },
    ...{ level: 1, endsOnAttack: false, over: false },
  });
  const blessing: Change[] = [
    { on: "figure", figure: "ann", field: "effects", before: [], after: [effect("blessed", 60)] },
    { on: "status", figure: "ann", field: "blessed", before: false, after: true },
  ];
  const unblessed = (effects: ReturnType<typeof effect>[]) => {
    const { battle } = duel();
    const ann = { ...battle.figures[0], effects, statuses: effects.map((each) => each.status) };
    return undo({ ...battle, figures: [ann] }, blessing).battle.figures[0];
  };

  test("another spell on the same figure", () => {
    const haste = effect("hasted", 30);
    expect(unblessed([effect("blessed", 60), haste])).toMatchObject({ effects: [haste], statuses: ["hasted"] });
  });

  test("the same spell cast again", () => {
    const effects = [effect("blessed", 90)];
    expect(unblessed(effects)).toMatchObject({ effects, statuses: ["blessed"] });
  });
});
