import type { Battle, Figure } from "../battle.ts";
import { numberOf } from "./roll.ts";
import { defineIndex } from "./watch.ts";

const musterOf = defineIndex((battle) => {
  const sides = new Map<string, Figure[]>();
  const sideOf = battle.figures.map(({ side }) => side);
  return {
    sides,
    refile({ id }: Figure) {
      const number = numberOf(battle, id);
      const side = battle.figures[number]?.side;
      if (side === undefined || side === sideOf[number]) return;
      sideOf[number] = side;
      sides.clear();
    },
  };
});

/** Up or down, in the battle's order. */
export function figuresOn(battle: Battle, side: string): readonly Figure[] {
  const sides = musterOf(battle)?.sides;
  const figures = sides?.get(side) ?? battle.figures.filter((figure) => figure.side === side);
  sides?.set(side, figures);
  return figures;
}
