export type { AdvanceCommand } from "./advance.ts";
export { POLICIES } from "./aims.ts";
export * from "./chances.ts";
export { type Choice, choicesOf } from "./choice.ts";
export { type AttackAllCommand, planOf, type PlanRow } from "./plan.ts";
export * from "./tally.ts";
