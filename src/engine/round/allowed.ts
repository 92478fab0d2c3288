import type { Figure, Weapon } from "../battle.ts";
import { hasStatus, isUp } from "../figure.ts";
import { ground, type Reason } from "../reason.ts";
import type { Situation } from "../rulebook/api.ts";
import { phaseName, phaseOf } from "./steps.ts";
import { stepOf, turnOf } from "./turn.ts";

// The checks that many commands share. Each yields its reasons against, and nothing when all is well.

/** Down and surprised figures do nothing. `hindrances` are further statuses that rule this deed out. */
export function* mustBeAble(figure: Figure, ...hindrances: string[]): Generator<Reason> {
  for (const status of ["down", "surprised", ...hindrances]) {
    if (hasStatus(figure, status)) {
      yield ground("hindered", { name: figure.name, status: { key: `TARGET20.Status.${status}` } });
    }
  }
}

export function* mustBeOwnStep({ battle }: Situation, figure: Figure): Generator<Reason> {
  const step = stepOf(battle);
  if (step && step.side !== figure.side) yield ground("otherSide", { name: figure.name });
}

export function phaseAllows(situation: Situation, figure: Figure, deed: string): boolean {
  if (!stepOf(situation.battle)) return true;
  const phase = phaseOf(situation);
  return phase !== undefined && phase.allows.includes(deed) && (phase.admits?.(situation, figure) ?? true);
}

/** No rule must bar the figure from that kind of deed. */
export function* mustNotBeBarred(situation: Situation, figure: Figure, deed: string): Generator<Reason> {
  for (const rule of situation.rules.handlers) yield* rule.refuseDeed?.(situation, figure, deed) ?? [];
}

/** It must be the figure's own step, in a phase that allows the deed. */
export function* mustBeTimeFor(situation: Situation, figure: Figure, deed: string): Generator<Reason> {
  if (!phaseAllows(situation, figure, deed)) {
    const proper = situation.rules.phases.find((phase) => phase.allows.includes(deed) && !("admits" in phase));
    yield proper ? ground("wrongPhase", { phase: phaseName(proper.id) }) : ground("noPhase");
  }
  yield* mustBeOwnStep(situation, figure);
  yield* mustNotBeBarred(situation, figure, deed);
}

/** For an attack that a rule has given an opening, and for whatever else no phase is kept. */
export function* mustBeOwnStepFor(situation: Situation, figure: Figure, deed: string): Generator<Reason> {
  yield* mustBeOwnStep(situation, figure);
  yield* mustNotBeBarred(situation, figure, deed);
}

export function* mustHaveAttack({ battle }: Situation, figure: Figure): Generator<Reason> {
  if (turnOf(battle, figure).attack) yield ground("attackSpent", { name: figure.name });
}

export function* mustNotBeRooted({ battle }: Situation, figure: Figure): Generator<Reason> {
  const { rooted } = turnOf(battle, figure);
  if (rooted) yield rooted;
}

/** For deeds that take the whole move. */
export function* mustHaveWholeMove(situation: Situation, figure: Figure): Generator<Reason> {
  const { moved, rooted } = turnOf(situation.battle, figure);
  if (rooted) yield rooted;
  else if (moved) yield ground("hasMoved", { name: figure.name });
}

/** With no map Next skips movement, so what takes a figure's move can be done in any step of its side. */
export function* mustSpendMove(situation: Situation, figure: Figure): Generator<Reason> {
  yield* mustBeAble(figure, "prone", "grappled");
  yield* mustHaveWholeMove(situation, figure);
  yield* (figure.place ? mustBeTimeFor : mustBeOwnStepFor)(situation, figure, "move");
}

export function* mustBeToHand(weapon: Weapon): Generator<Reason> {
  if (weapon.state === "dropped") yield ground("weaponDropped", { weapon: weapon.name });
  if (weapon.state === "broken") yield ground("weaponBroken", { weapon: weapon.name });
}

export function noneOf(refusals: Iterable<Reason>): boolean {
  return refusals[Symbol.iterator]().next().done === true;
}

export function canAct(figure: Figure): boolean {
  return isUp(figure) && !hasStatus(figure, "surprised");
}
