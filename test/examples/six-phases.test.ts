// The built-in rules were written for a round in which movement comes before melee.
import { expect, test } from "vitest";
import { roundOfContact } from "../../src/engine/index.ts";
import { fighter, monster } from "../support/index.ts";
import { addedBy, attack, skirmishWith } from "./support.ts";

const MISS = { attack: [2] };
const HIT = { attack: [19], damage: [3] };
const NEXT = { do: "next" };
const move = (by: string, x: number, y: number, run = false) => ({ do: "move", by, path: [{ x, y }], run });

function sixPhases(figures: object[], rules: object = {}, more: object = {}) {
  const sure = { initiative: { roll: "never" }, surprise: false, ...rules };
  return skirmishWith("examples/six-phases", figures, { preset: "six-phases", rules: sure, ...more });
}

test("a caster is stopped by a blow or a spell that hits, for that round, and not by a miss", async () => {
  const mage = (id: string, side: string) =>
    fighter(id, null, {
      side,
      class: "magic-user",
      spells: [{ name: "Dart", shape: "target", range: 9, damage: "1d4", prepared: 3 }],
    });
  const bowman = fighter("bran", null, { weapons: ["light-crossbow"] });
  const dart = (by: string, target: string) => ({ do: "cast", by, spell: "dart", target });
  const fight = (await sixPhases([mage("mira", "party"), bowman, mage("witch", "foes")])).at("1 surprise party");
  fight.do(attack("bran", "witch"), MISS);
  fight.at("1 magic foes").do(dart("witch", "bran"), { damage: [1] });
  fight.at("2 magic party").do(dart("mira", "witch"), { damage: [1] });
  expect(fight.at("2 magic foes").refusal(dart("witch", "bran"))).toBe("hit");
  expect(fight.at("3 missile foes").refusal(dart("witch", "bran"))).toBe("wrongPhase");
  fight.at("3 magic foes").do(dart("witch", "bran"), { damage: [1] });
});

test("a crossbow shoots first, and reloading takes the missile phase and the move after it", async () => {
  const fight = await sixPhases([fighter("bran", [0, 0], { weapons: ["light-crossbow"] }), monster("orc", [9, 0])]);
  fight.at("1 surprise party").do(attack("bran", "orc"), MISS);
  fight.at("2 missile party").do({ do: "reload", by: "bran" });
  expect(fight.at("2 movement party").refusal(move("bran", 1, 0))).toBe("rooted");
  fight.at("3 surprise party").do(attack("bran", "orc"), MISS);
});

test("with no map Next stops only for two shots and the melee, and the second shot is not for one who struck", async () => {
  const archer = fighter("ann", null, { weapons: ["short-bow", "sword"] });
  const fight = (await sixPhases([archer, monster("orc", null)])).at("1 surprise party");
  const stops = [1, 2, 3, 4, 5].map(() => fight.do(NEXT) && fight.when);
  expect(stops).toEqual(["1 missile party", "1 melee party", "1 melee foes", "1 movement party", "2 missile party"]);
  fight.at("2 melee party").do(attack("ann", "orc", { with: "sword" }), MISS);
  expect(fight.at("2 movement party").refusal(attack("ann", "orc", { with: "short-bow" }))).toBe("otherAttack");
});

test("the second shot is still idle by sides", async () => {
  const figures = [fighter("ann", null, { weapons: ["short-bow"] }), monster("orc", null)];
  const fight = await sixPhases(figures, { sequence: { kind: "sides" } });
  expect(fight.at("1 movement party").refusal(attack("ann", "orc"))).toBe("wrongPhase");
});

test("a charge lands in the next round, as the first of contact, on a spear that is still set", async () => {
  const figures = [
    fighter("ann", [0, 0], { weapons: ["spear"] }),
    monster("orc", [20, 0], { hp: 30, weapons: ["mace"] }),
  ];
  const fight = (await sixPhases(figures, { "receive-charge": true })).at("1 missile party");
  fight.do({ do: "ready", by: "ann" });
  fight.at("1 movement foes").do(move("orc", 1, 0, true));
  expect(fight.figure("orc").inHand).toBe("mace");
  // Going back and forth must not lose it.
  fight.at("2 melee party").at("1 movement foes").at("2 melee party");
  expect(roundOfContact(fight.battle, fight.figure("ann"), fight.figure("orc"))).toBe(1);
  expect(addedBy("receive-charge", fight.do(attack("ann", "orc"), HIT), "damage")).toBe(2);
  expect(addedBy("receive-charge", fight.at("3 melee party").do(attack("ann", "orc"), HIT), "damage")).toBe(0);
  expect(fight.figure("ann").statuses).toEqual([]);
});

test.each([false, true])("one who has attacked neither runs nor charges (built-in running: %s)", async (running) => {
  const figures = [fighter("ann", [0, 0], { weapons: ["javelin"] }), monster("orc", [5, 0])];
  const fight = (await sixPhases(figures, { running })).at("1 missile party");
  fight.do(attack("ann", "orc"), MISS);
  expect(fight.at("1 movement party").refusal(move("ann", 0, 13, true))).toBe(running ? "noRun" : "tooFar");
  fight.do(move("ann", 4, 0));
  expect(fight.at("2 melee party").turn("ann").charged).toEqual([]);
});

test("Advance runs those who have not attacked, and walks the rest", async () => {
  const figures = [fighter("ann", [0, 0]), fighter("bors", [0, 2]), monster("orc", [40, 1])];
  const fight = (await sixPhases(figures)).at("1 melee party");
  fight.do({ do: "other", by: "bors" });
  fight.at("1 movement party").do({ do: "advance", run: true });
  expect([fight.turn("ann").feet, fight.turn("bors").feet]).toEqual([120, 60]);
});

test("those who close on a surprised foe strike first in the next round", async () => {
  const sides = [
    { id: "party", alert: true },
    { id: "foes", surprised: true },
  ];
  const fight = await sixPhases([fighter("ann", [0, 0]), monster("orc", [5, 0])], { surprise: true }, { sides });
  fight.at("1 movement party").do(move("ann", 4, 0));
  fight.at("2 surprise party").do(attack("ann", "orc"), MISS);
  expect(fight.at("2 surprise foes").refusal(attack("orc", "ann"))).toBe("wrongPhase");
  expect(fight.at("3 surprise party").refusal(attack("ann", "orc"))).toBe("wrongPhase");
});

test("a side checks once for its leader, and in each round from half losses", async () => {
  const orcs = ["chief", "b", "c", "d"].map((id) => monster(id, null));
  const sides = [{ id: "party" }, { id: "foes", leader: "chief" }];
  const fight = (await sixPhases([fighter("ann", null), ...orcs], {}, { sides })).at("1 melee foes");
  const holds = { morale: [6, 6] };
  fight.do({ do: "wound", figures: ["chief"], amount: 99 });
  fight.do(NEXT, holds);
  expect(fight.when).toBe("1 morale foes");
  fight.at("2 melee foes").do(NEXT);
  expect(fight.when).toBe("3 melee party");
  fight.do({ do: "wound", figures: ["b"], amount: 99 });
  for (const round of [3, 4]) fight.at(`${round} melee foes`).do(NEXT, holds);
});

test("one who has not attacked gives routed friends nearby another check, once a round", async () => {
  const routed = (id: string, y: number) => monster(id, [9, y], { statuses: ["routed"] });
  const figures = [fighter("ann", [0, 0]), monster("chief", [9, 0]), routed("near", 2), routed("far", 3)];
  const fight = (await sixPhases(figures)).at("1 melee foes");
  const steady = { do: "steady", by: "chief" };
  expect(fight.refusal(steady)).toBe("wrongPhase");
  fight.do(NEXT);
  fight.do(steady, { morale: [1, 1] });
  expect([fight.figure("near").statuses, fight.refusal(steady)]).toEqual([["routed"], "attackSpent"]);
  fight.at("2 morale foes").do(steady, { morale: [3, 3] });
  expect(["near", "far"].map((id) => fight.figure(id).statuses)).toEqual([[], ["routed"]]);
});
