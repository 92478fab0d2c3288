export type { AdvanceCommand } from "./advance.ts";
export { POLICIES } from "./aims.ts";
export * from "./chances.ts";
export { type Choice, choicesOf } from "./choice.ts";
export * from "./plan.ts";
export type { AttackAllCommand } from "./reading.ts";
export * from "./tally.ts";
