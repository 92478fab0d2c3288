import type { Fight, Round, Step } from "../battle.ts";
import type { Words } from "../reason.ts";
import type { Phase, Rulebook, Situation } from "../rulebook/api.ts";
import { stepOf } from "./turn.ts";

export function roundOf(fight: Fight, round: number): Round | undefined {
  return fight.rounds.find((record) => record.round === round);
}

/** The sides in the order that they act. One that has joined since the round began goes last. */
export function orderOf(fight: Fight, round: number): string[] {
  const settled = roundOf(fight, round)?.order ?? [];
  // The acting side keeps its step even if its last figure has left.
  const acting = fight.step?.round === round ? [fight.step.side] : [];
  const present = new Set([...fight.sides.map(({ id }) => id), ...acting]);
  return [...new Set([...settled.filter((side) => present.has(side)), ...present])];
}

export function stepsOf(rules: Rulebook, fight: Fight, round: number): Step[] {
  const order = orderOf(fight, round);
  return rules.phases.flatMap((phase) => order.map((side) => ({ round, phase: phase.id, side })));
}

export function isSameStep(a: Step | null, b: Step | null): boolean {
  return a?.round === b?.round && a?.phase === b?.phase && a?.side === b?.side;
}

export function phaseOf({ battle, rules }: Situation): Phase | undefined {
  return rules.phases.find(({ id }) => id === stepOf(battle)?.phase);
}

export function phaseName(id: string): Words {
  return { key: `TARGET20.Phase.${id}` };
}
