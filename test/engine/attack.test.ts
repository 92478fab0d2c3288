import { describe, expect, test } from "vitest";
import { armourClassOf, offersOf, refusalOf } from "../../src/engine/index.ts";
import { attack, fighter, hit, MISS, monster, move, NEXT, Skirmish, status, wound } from "../support/index.ts";

const duel = (ann = {}, orc = {}, more = {}) =>
  new Skirmish([fighter("ann", [0, 0], ann), monster("orc", [1, 0], orc)], more);
const notesOf = ({ events }) =>
  events.filter(({ type }) => type === "note").map(({ words }) => words.key.split(".").at(-1));

describe("targets", () => {
  test.each([
    [undefined, "noTarget"],
    ["nobody", "targetGone"],
    ["ann", "targetSelf"],
  ])("an attack on %s is beyond even the GM", (target, why) => {
    const fight = duel().at("1 melee party");
    expect(fight.refusal({ do: "attack", by: "ann", target }, { overrule: true })).toBe(why);
  });

  test("an ally and a figure that is down are refused", () => {
    const fight = new Skirmish([fighter("ann", [0, 0]), fighter("bo", [0, 1]), monster("orc", [1, 0], { hp: 0 })]);
    fight.at("1 melee party");
    expect(fight.refusal(attack("ann", "bo"))).toBe("targetAlly");
    expect(fight.refusal(attack("ann", "orc"))).toBe("targetDown");
  });

  test("a button with no target yet still says what else is against it", () => {
    const fight = duel().at("1 movement party");
    const [{ command }] = offersOf(fight, fight.figure("ann"));
    expect(refusalOf(fight, command)?.reason.key).toMatch(/wrongPhase$/);
  });

  test("the GM can overrule, and the result lists all that was set aside", () => {
    const fight = duel({ statuses: ["prone"] }).at("1 movement foes");
    const { overruled } = fight.do(attack("ann", "orc"), hit(3), { overrule: true });
    expect(overruled.map(({ key }) => key.split(".").at(-1))).toEqual(["hindered", "wrongPhase", "otherSide"]);
    expect(fight.figure("orc").hp).toBe(7);
  });

  test("outside a fight there is no step to wait for, and nothing is spent", () => {
    const fight = duel();
    fight.battle.fight = null;
    fight.do(attack("ann", "orc"), hit(2));
    fight.do(attack("ann", "orc"), hit(2));
    expect(fight.figure("orc").hp).toBe(6);
    expect(fight.figure("ann").turns).toEqual({});
  });
});

describe("blows", () => {
  const ambush = (ghoul = {}) =>
    new Skirmish([
      fighter("ann", [0, 0], { hp: 1 }),
      fighter("bo", [0, 1]),
      monster("ghoul", [1, 0], { natural: { blows: 3 }, ...ghoul }),
    ]);

  test("those left over can be thrown in the surprise phase, though the first ended the hiding", () => {
    const fight = ambush({ statuses: ["hidden"] }).at("1 surprise foes");
    fight.do(attack("ghoul", "ann"), hit(1));
    fight.do(attack("ghoul", "bo"), hit(2, 3));
    expect(fight.figure("bo").hp).toBe(5);
    expect(fight.refusal(attack("ghoul", "bo"))).toBe("attackSpent");
  });

  test("those left over do not keep until a later phase", () => {
    const fight = ambush({ statuses: ["hidden"] }).at("1 surprise foes");
    fight.do(attack("ghoul", "ann"), hit(1));
    expect(fight.at("1 melee foes").refusal(attack("ghoul", "bo"))).toBe("attackSpent");
  });

  test("withheld damage hurts no one, but the blows stop where the target would fall", () => {
    const fight = ambush().at("1 melee foes");
    const { events } = fight.do(attack("ghoul", "ann", { withhold: true }), hit(4));
    expect(events.at(-1)).toMatchObject({ amount: 4, lost: 0, withheld: true });
    expect(fight.figure("ann")).toMatchObject({ hp: 1, statuses: [] });
    expect(fight.turn("ghoul").attack?.blowsLeft).toBe(2);
  });

  test("a labelled modifier counts to hit and to damage", () => {
    const fight = duel().at("1 melee party");
    fight.do(attack("ann", "orc", { ruling: { label: "bless", roll: 1, damage: 2 } }), { attack: [9], damage: [3] });
    expect(fight.figure("orc").hp).toBe(5);
  });

  test("a grappled figure has only its dagger, and cannot throw that", () => {
    const fight = duel({ weapons: ["sword", "dagger"], statuses: ["grappled"] }).at("1 melee party");
    expect(fight.refusal(attack("ann", "orc"))).toBe("grappledAttack");
    expect(fight.refusal(attack("ann", "orc", { with: "dagger", thrown: true }))).toBe("grappledAttack");
    expect(fight.do(attack("ann", "orc", { with: "dagger" }), MISS).overruled).toEqual([]);
  });

  test("the best armour worn counts, with its magic, and a broken shield does not", () => {
    const fight = duel({ armor: "chain", shield: true });
    const ann = fight.figure("ann");
    ann.armour.push({ ...ann.armour[0], id: "elven", magic: 1 }, { ...ann.armour[0], id: "spare", ac: 3, worn: false });
    expect(armourClassOf(fight, ann)).toBe(3);
    ann.armour[1].state = "broken";
    expect(armourClassOf(fight, ann)).toBe(4);
  });
});

describe("circumstances", () => {
  test.each([
    [4, ["charging"]],
    [3, []],
  ])("closing on a foe %i squares off notes %j", (x, notes) => {
    const fight = duel({}, { at: [x, 0] }).at("1 movement party");
    fight.do(move("ann", [x - 1, 0]));
    expect(notesOf(fight.at("1 melee party").do(attack("ann", "orc"), MISS))).toEqual(notes);
  });

  test("circling a foe that was in contact already is no charge", () => {
    const fight = duel().at("1 movement party");
    fight.do(move("ann", [0, 1], [2, 1], [2, 0]));
    expect(fight.turn("ann")).toMatchObject({ feet: 20, charged: [] });
  });

  test("the rear counts only while another foe holds the front", () => {
    const fight = new Skirmish([fighter("ann", [0, 0]), fighter("bo", [2, 0]), monster("orc", [1, 0])]);
    expect(notesOf(fight.at("1 melee party").do(attack("bo", "orc"), MISS))).toEqual(["fromRear"]);
    fight.do(wound("ann", 10));
    expect(notesOf(fight.at("2 melee party").do(attack("bo", "orc"), MISS))).toEqual([]);
  });
});

describe("with no map", () => {
  const offMap = (ann = {}) => new Skirmish([fighter("ann", null, ann), monster("orc", null)]);

  test("melee makes contact, which stops shooting until the figure withdraws", () => {
    const fight = offMap({ weapons: ["sling"] }).at("1 melee foes");
    fight.do(attack("orc", "ann"), MISS);
    expect(fight.at("2 missile party").refusal(attack("ann", "orc"))).toBe("foeInContact");
    fight.do({ do: "withdraw", by: "ann" });
    expect(fight.figure("orc").contacts).toEqual([]);
    expect(notesOf(fight.do(attack("ann", "orc"), MISS))).toEqual(["bandAssumed"]);
  });

  test("the range last chosen is remembered", () => {
    const fight = offMap({ weapons: ["sling"] }).at("1 missile party");
    fight.do(attack("ann", "orc", { band: "long" }), MISS);
    fight.at("2 missile party").do(attack("ann", "orc"), { attack: [9] });
    expect(fight.figure("orc").hp).toBe(10);
  });

  test("Next skips movement", () => {
    const fight = offMap().at("1 surprise party");
    fight.do(NEXT);
    expect(fight.when).toBe("1 melee party");
  });

  test("a charge is a move, so it ends being readied", () => {
    const fight = offMap({ statuses: ["readied"] }).at("1 melee party");
    expect(notesOf(fight.do(attack("ann", "orc", { charge: true }), MISS))).toEqual(["charging"]);
    expect(fight.figure("ann").statuses).toEqual([]);
  });

  test("there is no charge by a figure that cannot move, or that began the round in contact", () => {
    const charge = attack("ann", "orc", { charge: true });
    const fight = offMap({ weapons: ["dagger", "spear"] }).at("1 melee party");
    fight.do({ do: "ready", by: "ann", with: "spear" });
    expect(fight.refusal(charge)).toBe("rootedByReadying");
    fight.do(attack("ann", "orc", { with: "dagger" }), MISS);
    expect(fight.at("2 melee party").refusal(charge)).toBe("noCharge");
    fight.do(status("ann", "grappled"));
    expect(fight.refusal(charge)).toBe("hindered");
  });
});
