import type { Handlers } from "./api.ts";

type Point = Exclude<keyof Handlers, "phases" | "statements" | "traitWords" | "offers">;

/** For each point at which a rule can speak, the handlers of those that do, in the rules' order. */
export type Points = { [Name in Point]: NonNullable<Handlers[Name]>[] };

export function pointsOf(handlers: readonly Handlers[]): Points {
  const at = <Name extends Point>(name: Name): NonNullable<Handlers[Name]>[] =>
    handlers.map((rule) => rule[name]).filter((handler) => handler !== undefined);
  return {
    fightStart: at("fightStart"),
    roundStart: at("roundStart"),
    opening: at("opening"),
    refuseDeed: at("refuseDeed"),
    refuseAttack: at("refuseAttack"),
    refuseTarget: at("refuseTarget"),
    reach: at("reach"),
    questions: at("questions"),
    hazards: at("hazards"),
    circumstances: at("circumstances"),
    blows: at("blows"),
    counter: at("counter"),
    extraBlows: at("extraBlows"),
    attackBonus: at("attackBonus"),
    beforeBlow: at("beforeBlow"),
    foreseen: at("foreseen"),
    toHit: at("toHit"),
    dieLimit: at("dieLimit"),
    armourInstead: at("armourInstead"),
    stopHit: at("stopHit"),
    harmless: at("harmless"),
    damageDice: at("damageDice"),
    moreDice: at("moreDice"),
    damageAgain: at("damageAgain"),
    damageLess: at("damageLess"),
    damageTimes: at("damageTimes"),
    damage: at("damage"),
    armourClass: at("armourClass"),
    skill: at("skill"),
    saveBonus: at("saveBonus"),
    steadfast: at("steadfast"),
    leadership: at("leadership"),
    afterBlow: at("afterBlow"),
    afterAttack: at("afterAttack"),
    move: at("move"),
    run: at("run"),
    refuseMove: at("refuseMove"),
    beforeMove: at("beforeMove"),
    afterMove: at("afterMove"),
    afterCommand: at("afterCommand"),
    weaponNotes: at("weaponNotes"),
    gearFaults: at("gearFaults"),
    repair: at("repair"),
    links: at("links"),
    badges: at("badges"),
  };
}

/** What each handler says, but for those that say null. */
export function answersOf<Args extends unknown[], Answer>(
  handlers: readonly ((...args: Args) => Answer | null)[],
  ...args: Args
): Answer[] {
  const answers: Answer[] = [];
  for (const handler of handlers) {
    const answer = handler(...args);
    if (answer != null) answers.push(answer);
  }
  return answers;
}

/** All that the handlers list or yield. */
export function gather<Args extends unknown[], Item>(
  handlers: readonly ((...args: Args) => Iterable<Item> | undefined)[],
  ...args: Args
): Item[] {
  const items: Item[] = [];
  for (const handler of handlers) {
    const said = handler(...args);
    // Most say nothing, and an empty list is slow to iterate where generators come too.
    if (said && !(Array.isArray(said) && said.length === 0)) for (const item of said) items.push(item);
  }
  return items;
}
