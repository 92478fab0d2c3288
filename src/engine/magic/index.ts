// Spells, timed statuses, monsters' powers, and what clerics and thieves can do.

export { BACKSTAB_BONUS, backstabTimes } from "./backstab.ts";
export { type CastCommand, isAimed, rangeOf } from "./casting.ts";
export { effectsOf, hasTalent, isHelpless, isInFight, threatens } from "./conditions.ts";
export { hasLapsed, timeOf, TURN_SECONDS } from "./effects.ts";
export { stackFor } from "./proof.ts";
export { forStatus, timeLeftOf } from "./statuses.ts";
export * from "./terms.ts";
export { turningEntry, turningNumber } from "./turning.ts";
