import type { Battle } from "../battle.ts";
import { numberOf } from "./roll.ts";
import { type Alteration, alterations } from "./watch.ts";

/** The figures whose statuses have been set since the record was so long, as they were then, in the battle's order. */
export function changedSince(battle: Battle, length: number): Alteration[] {
  const changed = alterations()
    .slice(length)
    .filter(({ figure, was }) => was.statuses !== figure.statuses);
  if (changed.length === 0) return changed;
  return changed
    .map((alteration) => ({ alteration, number: numberOf(battle, alteration.figure.id) }))
    .filter(({ alteration, number }) => battle.figures[number] === alteration.figure)
    .sort((a, b) => a.number - b.number)
    .filter(({ number }, index, all) => index === 0 || number !== all[index - 1]?.number)
    .map(({ alteration }) => alteration);
}
