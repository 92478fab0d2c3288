import { FEET_PER_INCH, type Figure } from "../battle.ts";
import { hasStatus } from "../figure.ts";
import { joined, NONE } from "../lists.ts";
import { ground, type Modifier, modifier, type Reason } from "../reason.ts";
import { stepOf } from "../round/turn.ts";
import type { Handlers, Situation } from "../rulebook/api.ts";
import { effectsOf, isHelpless, say, spares, statusName } from "./conditions.ts";
import { timeOf, TURN_SECONDS } from "./effects.ts";

const AT_HELPLESS = 4;
const ACTIONS = ["melee", "missile", "cast"];

/** So much for a figure that has the status. */
export function forStatus(figure: Figure, status: string, value: number): readonly Modifier[] {
  return hasStatus(figure, status) ? modifier(value, ground("named", { name: statusName(status) })) : NONE;
}

/** In rounds while it is under a turn, and then in turns, rounded up. */
export function timeLeftOf(situation: Situation, until: number): Reason {
  const seconds = Math.max(0, until - timeOf(situation));
  return seconds < TURN_SECONDS
    ? say("left.rounds", { count: Math.ceil(seconds / situation.rules.seconds) })
    : say("left.turns", { count: Math.ceil(seconds / TURN_SECONDS) });
}

/** What the statuses of spells do. That the helpless do nothing is left to `mustBeAble`. */
export const SPELL_STATUSES: Handlers = {
  toHit(_situation, { by, target }) {
    if (by.statuses.length + target.statuses.length === 0) return NONE;
    const open = isHelpless(target) ? modifier(AT_HELPLESS, say("helpless")) : NONE;
    return joined(forStatus(by, "blessed", 1), forStatus(target, "protected", -1), open);
  },
  move(_situation, figure) {
    if (figure.statuses.length === 0) return NONE;
    const feet = figure.move * FEET_PER_INCH;
    return joined(forStatus(figure, "hasted", feet), forStatus(figure, "slowed", -feet / 2));
  },
  refuseDeed({ battle }, figure, deed) {
    if (!hasStatus(figure, "slowed") || !ACTIONS.includes(deed)) return NONE;
    const last = figure.turns[(stepOf(battle)?.round ?? 0) - 1]?.attack;
    return last && !last.answering ? [say("slowed", { name: figure.name })] : NONE;
  },
  refuseTarget(_situation, { by, target, kind }) {
    if (spares(by, target)) return [say("charmed", { name: by.name, target: target.name })];
    const warded = kind === "melee" && by.powers?.kind === "enchanted" && hasStatus(target, "protected");
    return warded ? [say("warded", { name: by.name, target: target.name })] : null;
  },
  badges: (situation, figure) =>
    effectsOf(figure).flatMap(({ status, until }) =>
      until === null ? [] : say("badge", { status: statusName(status), left: timeLeftOf(situation, until) }),
    ),
};
