import { builtInCanon, type Canon } from "../api/modules.ts";
import type { SpellTerms } from "../engine/index.ts";
import type { Source, WeaponSource } from "./packs/sources.ts";

/** What modules' packs add to the system's. */
export interface Wares {
  weapons: WeaponSource[];
  spells: Source<Partial<SpellTerms & { list: string }>>[];
}

export type Known = Canon & Wares;

/** All that a scenario may name. It is the system's own, except in the course of `knowing`. */
export let known: Known = { ...builtInCanon(), weapons: [], spells: [] };

/** The work cannot wait, so no other work ever sees what it knows. */
export function knowing<Value>(more: Known, work: () => Value): Value {
  const usual = known;
  known = more;
  try {
    return work();
  } finally {
    known = usual;
  }
}
