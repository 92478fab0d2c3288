import type { Dice } from "../../engine/index.ts";
import { rollTotal } from "./rolling.ts";

/** How many hirelings will follow, and what is added to their loyalty. */
export interface Following {
  most: number;
  bonus: number;
}

const BY_CHARISMA = [
  { upTo: 4, most: 1, bonus: -2 },
  { upTo: 6, most: 2, bonus: -1 },
  { upTo: 9, most: 3, bonus: 0 },
  { upTo: 12, most: 4, bonus: 0 },
  { upTo: 15, most: 5, bonus: 1 },
  { upTo: 17, most: 6, bonus: 2 },
];

const REPLIES = [
  { upTo: 2, reply: "attacks" },
  { upTo: 5, reply: "hostile" },
  { upTo: 8, reply: "uncertain" },
  { upTo: 11, reply: "accepts" },
] as const;

const KEEN_BONUS = 3;

export function followingOf(cha: number): Following {
  const { most, bonus } = BY_CHARISMA.find(({ upTo }) => cha <= upTo) ?? { most: 12, bonus: 4 };
  return { most, bonus };
}

export function rollLoyalty(dice: Dice, cha: number): number {
  return rollTotal(dice, "loyalty", 3) + followingOf(cha).bonus;
}

export interface Reply {
  total: number;
  reply: (typeof REPLIES)[number]["reply"] | "keen";
  /** Null unless the offer is taken. */
  loyalty: number | null;
}

/** `terms` is what the GM adds for a generous offer, or takes away for a mean one. */
export function offerService(dice: Dice, cha: number, terms: number): Reply {
  const total = rollTotal(dice, "offer", 2) + followingOf(cha).bonus + terms;
  const reply = REPLIES.find(({ upTo }) => total <= upTo)?.reply ?? "keen";
  if (reply !== "accepts" && reply !== "keen") return { total, reply, loyalty: null };
  return { total, reply, loyalty: rollLoyalty(dice, cha) + (reply === "keen" ? KEEN_BONUS : 0) };
}
