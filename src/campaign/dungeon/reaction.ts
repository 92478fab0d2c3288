import type { Dice } from "../../engine/index.ts";
import { type Bands, lookUp, rollTotal } from "../rolling.ts";

const ANSWERS: Bands<"negative" | "uncertain" | "positive"> = [
  [5, "negative"],
  [8, "uncertain"],
  [12, "positive"],
];

export interface Reaction {
  total: number;
  reply: string;
}

/** A monster's, in which Charisma has no part. `terms` is what the GM adds for a bribe, or takes away for a threat. */
export function rollReaction(dice: Dice, terms = 0): Reaction {
  const total = rollTotal(dice, "reaction", "2d6") + terms;
  return { total, reply: lookUp(ANSWERS, total) };
}
