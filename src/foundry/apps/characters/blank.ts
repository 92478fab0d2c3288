import { countOf } from "../../../campaign/characters/coins.ts";
import type { Character } from "./terms.ts";

const UNROLLED = 10;

/** One that rolling would take nothing from. */
export function isBlank({ system, items }: Character): boolean {
  const untouched = Object.values(system.abilities).every((score) => score === UNROLLED);
  return untouched && system.level <= 1 && system.xp + countOf(system.coins) + items.contents.length === 0;
}
