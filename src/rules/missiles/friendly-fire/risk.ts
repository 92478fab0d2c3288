import {
  type Attack,
  type Band,
  type Battle,
  feetApart,
  ground,
  type Modifier,
  type Reason,
  sumOf,
  voiceOf,
} from "../../../engine/index.ts";
import { meleeAsStated } from "./form.ts";
import { type Melee, meleeOnMap } from "./melee.ts";
import { workingOf } from "./number.ts";

const say = voiceOf("fire-into-melee");

export interface Risk {
  melee: Melee;
  /** Whether the map gave it, and not the shooter's owner. */
  measured: boolean;
  /** For this rule, a thrown weapon is always at short range. */
  band: Band;
  working: Modifier[];
  number: number;
}

/** Null for an attack that is no shot into melee. */
export function riskOf(battle: Battle, attack: Attack): Risk | null {
  const { by, target, stated, thrown } = attack;
  if (!attack.band) return null;
  const measured = feetApart(battle, by, target) !== null;
  const melee = measured ? meleeOnMap(battle, attack) : meleeAsStated(battle, attack);
  if (!melee) return null;
  const band = thrown ? "short" : attack.band;
  const byHand = typeof stated.friendlyFire === "number" ? Math.max(0, stated.friendlyFire) : null;
  const working = byHand === null ? workingOf(melee, target.size, band) : [{ value: byHand, reason: say("byHand") }];
  return { melee, measured, band, working, number: sumOf(working) };
}

/** What an aim owes to Dex, magic and range. */
export function aimIn(modifiers: readonly Modifier[]): number {
  const { key: magic } = ground("magic");
  return sumOf(
    modifiers.filter(({ reason }) => ["ability-modifiers", "range"].includes(reason.rule) || reason.key === magic),
  );
}

export function wordsFor({ number, melee: { friends } }: Risk): Reason {
  const [first = "", second] = friends.map(({ name }) => name);
  return second === undefined ? say("oneAtRisk", { number, first }) : say("twoAtRisk", { number, first, second });
}
