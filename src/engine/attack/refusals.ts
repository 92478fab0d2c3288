import { feetApart, foesInContact, inContact } from "../contact.ts";
import { hasStatus, hasTrait, isUp } from "../figure.ts";
import { centreOf } from "../geometry/grid.ts";
import { wallStopsSight } from "../geometry/lines.ts";
import { ground, type Reason } from "../reason.ts";
import {
  mustBeAble,
  mustBeOwnStepFor,
  mustBeTimeFor,
  mustBeToHand,
  mustHaveAttack,
  mustNotBeBarred,
  mustNotBeRooted,
} from "../round/allowed.ts";
import { turnOf } from "../round/turn.ts";
import type { Attack, Intent, Situation } from "../rulebook/api.ts";
import { openingFor, reachAnswers } from "./declare.ts";
import { blowsLeftOver, hasBlowsInHand } from "./stock.ts";

/** What stands against the attack at any time, whoever its target is. */
export function* abilityRefusals(situation: Situation, intent: Intent): Generator<Reason> {
  const { by, weapon, kind } = intent;
  yield* mustBeAble(by, "prone", "routed", "withdrawing");
  if (weapon) yield* mustBeToHand(weapon);
  if (weapon && hasStatus(by, "grappled") && (kind === "missile" || !hasTrait(weapon, "grappling"))) {
    yield ground("grappledAttack", { name: by.name });
  }
  for (const rule of situation.rules.handlers) yield* rule.refuseAttack?.(situation, intent) ?? [];
}

/** What stands against the attack now, whoever its target is. */
export function* intentRefusals(situation: Situation, intent: Intent): Generator<Reason> {
  const { battle } = situation;
  const { by, kind } = intent;
  yield* abilityRefusals(situation, intent);
  // Blows left over need no new opening, though the first of them ended the attacker's hiding.
  const goesOn = blowsLeftOver(battle, intent) > 0;
  if (!intent.extra && !goesOn && !hasBlowsInHand(battle, intent)) yield* mustHaveAttack(situation, by);
  yield* (goesOn || openingFor(situation, intent) ? mustBeOwnStepFor : mustBeTimeFor)(situation, by, kind);
  if (kind === "missile" && foesInContact(battle, by).length > 0) yield ground("foeInContact", { name: by.name });
}

/** With no map a charge is taken on trust, but for what the fight itself knows. */
export function* chargeRefusals(situation: Situation, { by, target, kind }: Attack): Generator<Reason> {
  if (kind !== "melee" || feetApart(situation.battle, by, target) !== null) return;
  yield* mustBeAble(by, "grappled");
  yield* mustNotBeRooted(situation, by);
  yield* mustNotBeBarred(situation, by, "move");
  if (turnOf(situation.battle, by).beganWith.includes(target.id)) {
    yield ground("noCharge", { name: by.name, target: target.name });
  }
}

function* meleeRefusals(situation: Situation, attack: Attack): Generator<Reason> {
  const { by, target, reach } = attack;
  if (reach) return;
  const short = reachAnswers(situation, attack).find((answer) => "refusal" in answer);
  if (short) yield short.refusal;
  else if (feetApart(situation.battle, by, target) !== null && !inContact(situation.battle, by, target)) {
    yield ground("outOfContact", { name: by.name, target: target.name });
  }
}

function* missileRefusals({ battle }: Situation, { by, target, weapon }: Attack): Generator<Reason> {
  const { map } = battle;
  if (!map || !by.place || !target.place) return;
  const names = { name: by.name, target: target.name };
  const feet = feetApart(battle, by, target) ?? 0;
  const long = weapon?.range?.long ?? 0;
  if (feet > long) yield ground("outOfRange", { ...names, feet: Math.ceil(feet), long });
  if (wallStopsSight(map.walls, centreOf(map.grid, by.place), centreOf(map.grid, target.place))) {
    yield ground("outOfSight", names);
  }
}

export function* targetRefusals(situation: Situation, attack: Attack): Generator<Reason> {
  const { by, target, kind } = attack;
  const names = { name: by.name, target: target.name };
  if (!isUp(target)) yield ground("targetDown", names);
  if (target.side === by.side) yield ground("targetAlly", names);
  yield* kind === "melee" ? meleeRefusals(situation, attack) : missileRefusals(situation, attack);
  for (const rule of situation.rules.handlers) yield* rule.refuseTarget?.(situation, attack) ?? [];
}
