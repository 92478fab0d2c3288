import { expect, test } from "vitest";
import { forecast } from "../../src/cli/testing.ts";
import { fighter, monster } from "../support/index.ts";
import { addedBy, attack, skirmishWith } from "./support.ts";

const NET = "examples/net";
const ANN = fighter("ann", [0, 0], { weapons: ["net", "sword"] });
const caught = (at: [number, number], more = {}) => monster("orc", at, { statuses: ["entangled"], ...more });

test("a miss can be picked up, and neither the large nor the caught are targets", async () => {
  const figures = [ANN, caught([2, 2]), monster("ogre", [0, 2], { size: "large" }), monster("imp", [2, 0])];
  const fight = (await skirmishWith(NET, figures)).at("1 missile party");
  expect(["orc", "ogre"].map((foe) => fight.refusal(attack("ann", foe)))).toEqual(["caughtAlready", "tooBig"]);
  fight.do(attack("ann", "imp"), { attack: [2] });
  expect([fight.figure("imp").statuses, fight.figure("ann").weapons[0].state]).toEqual([[], "dropped"]);
});

test("its victim strikes at -2, or else cuts, once a round", async () => {
  const fight = (await skirmishWith(NET, [ANN, caught([1, 0])])).at("1 melee foes");
  const blow = fight.do(attack("orc", "ann"), { attack: [2] });
  expect(addedBy("ground", blow)).toBe(1 + 9 - 2);
  expect(fight.refusal({ do: "cut-free", by: "orc" })).toBe("attackSpent");
  expect(fight.refusal({ do: "cut-free", by: "ann" })).toBe("notCaught");
});

test("outside a fight it is cut at once", async () => {
  const fight = await skirmishWith(NET, [ANN, caught([3, 0])]);
  fight.do({ do: "cut-free", by: "orc" });
  expect(fight.figure("orc").statuses).toEqual([]);
});

test("in a forecast a victim cuts free and comes on, the later for a stronger net", async () => {
  const figures = [fighter("ann", [0, 0], { move: 0, hp: 1, weapons: [] }), caught([5, 0], { hd: "9" })];
  const [weak, strong] = await Promise.all(
    [1, 12].map((strands) => forecast({ figures, rules: { net: { strands } } }, { modules: [NET], runs: 50 })),
  );
  expect([weak.wins.foes, strong.wins.foes]).toEqual([1, 1]);
  expect(strong.rounds).toBeGreaterThan(weak.rounds + 2);
});
