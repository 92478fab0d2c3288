import * as v from "valibot";
import { parseFormula } from "../../engine/index.ts";

export const count = v.pipe(v.number(), v.integer());
export const formula = v.pipe(
  v.string(),
  v.check((given) => parseFormula(given) !== null, "is no dice formula"),
);

// Each of these may be left out, and then stands for "none".
export const flag = v.optional(v.boolean(), false);
export const text = v.optional(v.string(), "");
export const whole = v.optional(count, 0);
export const inches = v.optional(v.pipe(v.number(), v.minValue(0)), 0);
export const dice = v.optional(v.union([v.literal(""), formula]), "");

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
): v.OptionalSchema<v.GenericSchema<Choice | "">, ""> {
  return v.optional(v.picklist<(Choice | "")[]>(["", ...choices]), "");
}
