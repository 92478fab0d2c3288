import { NONE } from "./lists.ts";
import { ground, type Modifier, modifier } from "./reason.ts";

/** A modifier that the table adds by hand, to the d20 and to damage. */
export interface Ruling {
  label: string;
  roll: number;
  damage: number;
}

export function ruled(ruling: Ruling | undefined, part: "roll" | "damage"): readonly Modifier[] {
  if (!ruling) return NONE;
  return modifier(ruling[part], ruling.label ? ground("named", { name: ruling.label }) : ground("ruling"));
}
