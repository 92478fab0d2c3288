import type { Figure, Weapon } from "../battle.ts";
import { hasTrait } from "../figure.ts";
import { joined, NONE } from "../lists.ts";
import { phaseAllows } from "../round/allowed.ts";
import type { Intent, Situation } from "../rulebook/api.ts";
import { openingFor, plainIntent } from "./declare.ts";
import { blowsLeftOver } from "./stock.ts";

type Way = (situation: Situation, by: Figure, weapon: Weapon | null, kind: Intent["kind"]) => readonly Intent[];

/** Each weapon's blow and then its shot, and last its claws. */
function eachWay(situation: Situation, by: Figure, way: Way): readonly Intent[] {
  let intents: readonly Intent[] = NONE;
  for (const weapon of by.weapons) {
    const shoots = weapon.range && (!weapon.melee || hasTrait(weapon, "thrown"));
    if (weapon.melee) intents = joined(intents, way(situation, by, weapon, "melee"));
    if (shoots) intents = joined(intents, way(situation, by, weapon, "missile"));
  }
  return by.natural ? joined(intents, way(situation, by, null, "melee")) : intents;
}

const anyWay: Way = (situation, by, weapon, kind) => {
  const intent = plainIntent(by, weapon, kind);
  intent.extra = openingFor(situation, intent) === "extra";
  return [intent];
};

/** Most attacks are out of their phase, which is quicker to tell than all that stands against them. */
const openWay: Way = (situation, by, weapon, kind) => {
  const intent = plainIntent(by, weapon, kind);
  const opening = openingFor(situation, intent);
  intent.extra = opening === "extra";
  const timely = opening ?? (phaseAllows(situation, by, kind) || blowsLeftOver(situation.battle, intent) > 0);
  return timely ? [intent] : NONE;
};

/** Every way in which the figure can attack, allowed now or not. */
export function intentsOf(situation: Situation, by: Figure): readonly Intent[] {
  return eachWay(situation, by, anyWay);
}

/** Those for which this is the time. Much else may still stand against them. */
export function timelyIntentsOf(situation: Situation, by: Figure): readonly Intent[] {
  return eachWay(situation, by, openWay);
}
