import type { Battle, Figure } from "../battle.ts";
import { isUp } from "../figure.ts";
import { numberOf } from "./roll.ts";
import { defineIndex } from "./watch.ts";

interface Muster {
  all: readonly Figure[];
  up: Set<Figure>;
}

const musterOf = defineIndex((battle) => {
  const { figures } = battle;
  const sideOf = figures.map(({ side }) => side);
  const musters = new Map<string, Muster>();
  return {
    refile(figure: Figure) {
      const number = numberOf(battle, figure.id);
      if (figures[number] !== figure) return;
      if (sideOf[number] !== figure.side) musters.clear();
      sideOf[number] = figure.side;
      musters.get(figure.side)?.up[isUp(figure) ? "add" : "delete"](figure);
    },
    of(side: string): Muster {
      let muster = musters.get(side);
      if (!muster) {
        const all = figures.filter((figure) => figure.side === side);
        musters.set(side, (muster = { all, up: new Set(all.filter(isUp)) }));
      }
      return muster;
    },
  };
});

/** Up or down, in the battle's order. */
export function figuresOn(battle: Battle, side: string): readonly Figure[] {
  return musterOf(battle)?.of(side).all ?? battle.figures.filter((figure) => figure.side === side);
}

/** How many figures a side has, and how many of them are up. */
export function strengthOf(battle: Battle, side: string): { all: number; up: number } {
  const all = figuresOn(battle, side);
  return { all: all.length, up: musterOf(battle)?.of(side).up.size ?? all.filter(isUp).length };
}
