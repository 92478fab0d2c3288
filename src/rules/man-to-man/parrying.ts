import {
  type Attack,
  attackInHand,
  blowsLeftFor,
  hasStatus,
  hasTrait,
  mustBeAble,
  mustNotBeBarred,
  noneOf,
  type Situation,
  weaponInHand,
} from "../../engine/index.ts";

/** The blow that the target would give up to parry this one. Null if it cannot parry. */
export function guardAgainst(situation: Situation, { by, target, kind, free }: Attack): Attack | null {
  const guard = kind === "melee" && !free ? attackInHand(target, by) : null;
  if (!guard?.weapon || !noneOf(mustBeAble(target, "prone", "routed"))) return null;
  if (hasStatus(target, "grappled") && !hasTrait(guard.weapon, "grappling")) return null;
  return noneOf(mustNotBeBarred(situation, target, "parry")) && blowsLeftFor(situation, guard) > 0 ? guard : null;
}

/** By how many classes the attacker's weapon is the heavier. Claws have no class, and are neither heavier nor lighter. */
export function weightOver(attack: Attack): number {
  const [ours, theirs] = [attack.weapon?.weaponClass ?? null, weaponInHand(attack.target)?.weaponClass ?? null];
  return ours === null || theirs === null ? 0 : ours - theirs;
}
