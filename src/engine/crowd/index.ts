export { POLICIES } from "./aims.ts";
export { type Choice, choicesOf } from "./choice.ts";
export { type AttackAllCommand, planOf, type PlanRow } from "./plan.ts";
export * from "./tally.ts";
