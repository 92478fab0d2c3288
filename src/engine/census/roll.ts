import type { Battle, Figure } from "../battle.ts";
import { sorted } from "../lists.ts";
import { defineIndex, type Index } from "./watch.ts";

/** Each figure's number in the battle's order, by id. Of two with one id, the first has it. */
const rollOf = defineIndex(({ figures }): Index & { numbers: Map<string | undefined, number> } => {
  const numbers = new Map<string | undefined, number>();
  for (let number = figures.length - 1; number >= 0; number--) numbers.set(figures[number]?.id, number);
  return { numbers };
}, 8);

/** Where a figure comes in the battle's order, or -1. */
export function numberOf(battle: Battle, id: string | undefined): number {
  const roll = rollOf(battle);
  return roll ? (roll.numbers.get(id) ?? -1) : battle.figures.findIndex((figure) => figure.id === id);
}

/** The figures with these numbers, once each and in the battle's order. */
export function numbered({ figures }: Battle, numbers: number[]): Figure[] {
  const found: Figure[] = [];
  let last = -1;
  for (const number of sorted(numbers)) {
    const figure = number > last && figures[number];
    if (figure) found.push(figure);
    last = number;
  }
  return found;
}

/**
 * Makes a quick way to list the figures that pass a test, for a rule that asks after every blow. Call it once, at the
 * top of a file. The test may read only a figure's read-only fields.
 */
export function figuresWho(test: (figure: Figure) => boolean): (battle: Battle) => readonly Figure[] {
  const indexOf = defineIndex(({ figures }) => {
    let passed: { list: Figure[]; set: Set<Figure> } | null = null;
    return {
      refile(figure: Figure) {
        if (passed?.set.has(figure) !== test(figure)) passed = null;
      },
      list(): Figure[] {
        const list = passed?.list ?? figures.filter(test);
        passed ??= { list, set: new Set(list) };
        return list;
      },
    };
  });
  return (battle) => indexOf(battle)?.list() ?? battle.figures.filter(test);
}
