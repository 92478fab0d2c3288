import { FEET_PER_INCH, type Figure } from "../battle.ts";
import { hasStatus } from "../figure.ts";
import { type Reason, sumOf } from "../reason.ts";
import { mustBeAble, mustBeTimeFor, mustNotBeRooted, noneOf } from "../round/allowed.ts";
import { turnOf } from "../round/turn.ts";
import type { Situation } from "../rulebook/api.ts";

const ROUTED_MOVES = 3;

/** Its move in feet, as the rules leave it. */
export function moveOf(situation: Situation, figure: Figure): number {
  const modifiers = situation.rules.handlers.flatMap((rule) => rule.move?.(situation, figure) ?? []);
  return Math.max(0, figure.move * FEET_PER_INCH + sumOf(modifiers));
}

export function feetLeft(situation: Situation, figure: Figure): number {
  const whole = moveOf(situation, figure) * (hasStatus(figure, "routed") ? ROUTED_MOVES : 1);
  return Math.max(0, Math.round((whole - turnOf(situation.battle, figure).feet) * 100) / 100);
}

export function* mustBeFreeToMove(situation: Situation, figure: Figure): Generator<Reason> {
  yield* mustBeAble(figure, "prone", "grappled");
  yield* mustNotBeRooted(situation, figure);
  yield* mustBeTimeFor(situation, figure, "move");
}

/** How far the figure may move right now: 0 when it may not move at all. */
export function feetAllowed(situation: Situation, figure: Figure): number {
  return noneOf(mustBeFreeToMove(situation, figure)) ? feetLeft(situation, figure) : 0;
}
