import { type Figure, remembered } from "../../engine/index.ts";
import { hitDiceOf } from "./hit-dice.ts";

export type Rank = "man" | "hero-1" | "hero" | "superhero" | "wizard";

/** What a figure is worth against common fighters, and what it counts as against the others. */
export interface Capability {
  men: number;
  /** Added to its first blow. */
  plus: number;
  /** Null for a monster. Superhero-1 is a hero's. */
  rank: Rank | null;
}

const FANTASTIC_HIT_DICE = 3;

/** Men by level, and the level at which each rank begins. Past the end of its list a class keeps the last. */
const CLASSES: Partial<Record<string, { men: string; ranks: [number, Rank][] }>> = {
  cleric: {
    men: "1 1+1 2 3 3+1 3 4 5 7 7 7 7 8",
    ranks: [
      [6, "hero-1"],
      [7, "hero"],
      [13, "superhero"],
    ],
  },
  thief: {
    men: "1 1+1 2 2+1 3 3+1 3 4 5 7 7 7 8",
    ranks: [
      [7, "hero-1"],
      [8, "hero"],
      [13, "superhero"],
    ],
  },
  "magic-user": {
    men: "1 1+1 2 2+1 3 3+1 3 4 5 5 5 5 5 6 6 7",
    ranks: [
      [7, "hero-1"],
      [8, "hero"],
      [10, "wizard"],
    ],
  },
};
const FIGHTERS_RANKS: [number, Rank][] = [
  [3, "hero-1"],
  [4, "hero"],
  [8, "superhero"],
];

const rowsIn = remembered((men) => men.split(" ").map((row) => row.split("+").map(Number)));

export function capabilityOf(figure: Figure): Capability {
  const { class: calling, level } = figure;
  if (calling === null) {
    const { whole, plus } = hitDiceOf(figure);
    return { men: Math.max(1, whole), plus: Math.max(0, plus), rank: null };
  }
  const table = CLASSES[calling];
  const rank = (table?.ranks ?? FIGHTERS_RANKS).findLast(([from]) => level >= from)?.[1] ?? "man";
  if (!table) return { men: Math.max(1, level), plus: level === 1 || level === 2 ? 1 : 0, rank };
  const [men = 1, plus = 0] = rowsIn(table.men).slice(0, level).at(-1) ?? [];
  return { men, plus, rank };
}

/** Any other figure is normal. */
export function isFantastic(figure: Figure): boolean {
  const { men, rank } = capabilityOf(figure);
  return figure.fantastic ?? (rank === null ? men >= FANTASTIC_HIT_DICE : rank !== "man");
}

/** A character of capability Hero or better. */
export function isHero(figure: Figure): boolean {
  const { rank } = capabilityOf(figure);
  return rank === "hero" || rank === "superhero" || rank === "wizard";
}
