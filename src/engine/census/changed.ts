import type { Battle } from "../battle.ts";
import { NONE } from "../lists.ts";
import { numberOf } from "./roll.ts";
import { type Alteration, alterations } from "./watch.ts";

const hasChanged = (alteration?: Alteration): boolean => alteration?.was.statuses !== alteration?.figure.statuses;

/** The figures whose statuses have been set since the record was so long, as they were then, in the battle's order. */
export function changedSince(battle: Battle, length: number): readonly Alteration[] {
  const record = alterations();
  let first = length;
  while (first < record.length && !hasChanged(record[first])) first++;
  if (first === record.length) return NONE;
  const changed = record.slice(first).filter(hasChanged);
  return changed
    .map((alteration) => ({ alteration, number: numberOf(battle, alteration.figure.id) }))
    .filter(({ alteration, number }) => battle.figures[number] === alteration.figure)
    .sort((a, b) => a.number - b.number)
    .filter(({ number }, index, all) => index === 0 || number !== all[index - 1]?.number)
    .map(({ alteration }) => alteration);
}
