import type { Dice } from "../../engine/index.ts";
import { type Bands, lookUp, rollTotal } from "./rolling.ts";

export const MEETINGS = ["monster", "offer"] as const;
export type Meeting = (typeof MEETINGS)[number];

const ANSWERS: Record<Meeting, Bands<string>> = {
  monster: [
    [5, "negative"],
    [8, "uncertain"],
    [12, "positive"],
  ],
  offer: [
    [2, "attacks"],
    [5, "hostile"],
    [8, "uncertain"],
    [11, "accepts"],
    [12, "keen"],
  ],
};

export interface Reaction {
  roll: number;
  bonus: number;
  total: number;
  answer: string;
}

/** The speaker's Charisma bonus counts only in an offer of service. `other` is the GM's, for a bribe or a threat. */
export function rollReaction(dice: Dice, meeting: Meeting, { charisma = 0, other = 0 } = {}): Reaction {
  const roll = rollTotal(dice, "reaction", "2d6");
  const bonus = other + (meeting === "offer" ? charisma : 0);
  return { roll, bonus, total: roll + bonus, answer: lookUp(ANSWERS[meeting], roll + bonus) };
}
