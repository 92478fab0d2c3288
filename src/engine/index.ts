// The engine's public face: all that a rule, a module or a driver may import.

export * from "./battle.ts";
export * from "./contact.ts";
export type * from "./events.ts";
export * from "./figure.ts";
export * from "./gear.ts";
export * from "./telling.ts";
export * from "./reason.ts";
export * from "./resolve.ts";
export type { Ruling } from "./ruling.ts";
export * from "./state.ts";

export { armourClassOf } from "./attack/armour-class.ts";
export { TARGET } from "./attack/blow.ts";
export { NATURAL } from "./attack/declare.ts";

export type { AttackCommand } from "./commands/attack.ts";
export { saveModifiers, SAVES, skillModifiers, SKILLS } from "./commands/checks.ts";
export { defineDeed, defineWeaponDeed } from "./commands/deed.ts";
export { feetAllowed } from "./commands/move.ts";

export * from "./dice/dice.ts";
export { type Formula, parseFormula } from "./dice/formula.ts";
export * from "./dice/hit-dice.ts";

export { turned } from "./geometry/facing.ts";
export * from "./geometry/types.ts";

export { type Change, combine, isEqual } from "./journal/changes.ts";
export * from "./journal/undo.ts";

export { isAwaited, isContested, isStepAwaited } from "./round/advance.ts";
export * from "./round/allowed.ts";
export * from "./round/steps.ts";
export { freshTurn, spend, spendAttack, spendMove, stepOf, turnOf } from "./round/turn.ts";

export * from "./rulebook/api.ts";
export * from "./rulebook/options.ts";
export * from "./rulebook/registry.ts";
