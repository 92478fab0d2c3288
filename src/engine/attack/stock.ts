import type { Battle } from "../battle.ts";
import { spend, stepOf, turnOf } from "../round/turn.ts";
import type { Attack, Blows, Intent, Situation } from "../rulebook/api.ts";

// A figure's blows for the round, which it spends on its own attack and in answer to others.

/** All that it has in a round against such a target. */
export function blowsOf(situation: Situation, attack: Attack): Blows {
  const instead = situation.rules.handlers.flatMap((rule) => rule.blows?.(situation, attack) ?? []).at(-1);
  return instead ?? { count: attack.weapon ? 1 : (attack.by.natural?.blows ?? 1) };
}

/** Blows that are left when a target falls may go to another in the same step. */
export function blowsLeftOver(battle: Battle, { by, weapon }: Intent): number {
  const spent = turnOf(battle, by).attack;
  if (!spent || spent.answering) return 0;
  return spent.phase === stepOf(battle)?.phase && spent.weapon === (weapon?.id ?? null) ? spent.blowsLeft : 0;
}

/** Whether it has only answered others this round, and has blows left for an attack of its own. */
export function hasBlowsInHand(battle: Battle, { by, kind }: Intent): boolean {
  const spent = turnOf(battle, by).attack;
  return kind === "melee" && spent?.answering === true && spent.blowsLeft > 0;
}

/** How many it could still spend on this target, in any step of the round. */
export function blowsLeftFor(situation: Situation, attack: Attack): number {
  const spent = turnOf(situation.battle, attack.by).attack;
  const { count, sort } = blowsOf(situation, attack);
  if (!spent) return count;
  return spent.on === attack.kind && spent.sort === sort ? Math.min(count, spent.blowsLeft) : 0;
}

/** Makes the attack the figure's own for the round, with so many blows to spend. */
export function takeUpBlows(situation: Situation, attack: Attack, blowsLeft: number): void {
  record(situation, attack, { phase: stepOf(situation.battle)?.phase ?? "", blowsLeft, answering: false });
}

/** Spends one blow, whether it is thrown or given up. */
export function spendBlow(situation: Situation, attack: Attack): void {
  const { phase = "", used = 0, answering = false } = turnOf(situation.battle, attack.by).attack ?? { answering: true };
  record(situation, attack, {
    phase,
    answering,
    used: used + 1,
    blowsLeft: Math.max(0, blowsLeftFor(situation, attack) - 1),
  });
}

function record(
  situation: Situation,
  attack: Attack,
  { answering, ...spent }: { phase: string; blowsLeft: number; answering: boolean; used?: number },
): void {
  const { battle } = situation;
  const { by, kind, weapon } = attack;
  const { sort } = blowsOf(situation, attack);
  const used = turnOf(battle, by).attack?.used ?? 0;
  spend(battle, by, {
    attack: {
      on: kind,
      weapon: weapon?.id ?? null,
      used,
      ...spent,
      ...(sort && { sort }),
      ...(answering && { answering }),
    },
  });
}
