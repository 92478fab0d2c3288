// The engine's public face: all that a rule, a module or a driver may import.

export * from "./battle.ts";
export * from "./between.ts";
export * from "./contact.ts";
export type * from "./events.ts";
export * from "./figure.ts";
export * from "./gear.ts";
export * from "./telling.ts";
export * from "./memory.ts";
export * from "./preview.ts";
export * from "./reason.ts";
export { type Outcome, readCommand, type Refusal, refusalOf, resolve, type Result } from "./resolve.ts";
export type { Ruling } from "./ruling.ts";
export * from "./space.ts";
export * from "./state.ts";

export { armourClassOf, bodyArmourOf, shieldCarriedBy, shieldOf } from "./attack/armour-class.ts";
export { FACES, hitsOn, type Odds, oddsOf, TARGET } from "./attack/blow.ts";
export { aim, NATURAL } from "./attack/declare.ts";
export { freeBlow, strayHit } from "./attack/unbidden.ts";

export type { AttackCommand } from "./commands/attack.ts";
export { rollSave, saveModifiers, SAVES, skillModifiers, SKILLS } from "./commands/checks.ts";
export { defineDeed, defineWeaponDeed } from "./commands/deed.ts";
export { DEED, Id, reader, Spot, whole } from "./commands/reading.ts";

export * from "./dice/dice.ts";
export { type Formula, parseFormula } from "./dice/formula.ts";
export * from "./dice/hit-dice.ts";

export { layoutOf } from "./formation/layout.ts";
export * from "./formation/members.ts";

export { turned } from "./geometry/facing.ts";
export type { Ranks } from "./geometry/ranks.ts";
export { headingOf, wholeStepsIn } from "./geometry/steps.ts";
export * from "./geometry/types.ts";

export { type Change, combine, isEqual } from "./journal/changes.ts";
export * from "./journal/undo.ts";

export { feetAllowed, moveOf } from "./movement/pace.ts";
export * from "./movement/shift.ts";

export { isAwaited, isContested, isStepAwaited } from "./round/advance.ts";
export * from "./round/allowed.ts";
export * from "./round/steps.ts";
export { freshTurn, spend, spendAttack, spendMove, stepOf, turnOf } from "./round/turn.ts";

export * from "./rulebook/api.ts";
export * from "./rulebook/options.ts";
export * from "./rulebook/registry.ts";
