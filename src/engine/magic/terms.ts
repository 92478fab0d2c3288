import type { Save } from "../battle.ts";

// What spells and monsters' powers are made of. All of it is data, so no rule knows a spell by its name.

export const SHAPES = ["self", "target", "burst", "line"] as const;
export const TIME_UNITS = ["rounds", "turns", "days"] as const;
export const SPELL_SIDES = ["", "friends", "foes"] as const;
export const SPELL_SUBJECTS = ["", "persons", "living", "undead", "enchanted"] as const;
export const TALENTS = ["turn-undead", "backstab", "skills"] as const;

/** A spell as packs and items store it: zeros and empty text stand for "none". */
export interface SpellTerms {
  level: number;
  /** In inches. 0 is a touch. */
  range: number;
  rangePerLevel: number;
  /** A formula. With none, and nothing for each level, its status lasts until something ends it. */
  duration: string;
  durationPerLevel: number;
  durationUnit: (typeof TIME_UNITS)[number];
  shape: (typeof SHAPES)[number];
  /** A burst's radius or a line's length, in inches. */
  size: number;
  /** A formula for the most figures that it takes. With none, that is one target or all in an area. */
  count: string;
  /** Formulas with commas between, for figures of up to 1+1 hit dice, 2+1 and so on. Larger ones go by `count`. */
  countByHd: string;
  /** The caster's friends or foes alone. */
  sides: (typeof SPELL_SIDES)[number];
  affects: (typeof SPELL_SUBJECTS)[number];
  /** The most whole hit dice, or levels, that it can affect. */
  maxHd: number;
  /** It does nothing for a figure with a foe in contact. */
  unengaged: boolean;
  damage: string;
  healing: string;
  /** The damage or healing is rolled once for each of the caster's levels, up to `maxLevels`. */
  perLevel: boolean;
  maxLevels: number;
  save: Save | "";
  /** A save halves the damage, where it would otherwise stop it. */
  halves: boolean;
  /** Added to the save of a figure that is the only target. */
  loneSave: number;
  /** "down" slays. */
  status: string;
  endsOnAttack: boolean;
  ends: readonly string[];
  /** It ends only what a spell has set, and may fail against a higher caster's. */
  dispels: boolean;
}

/** A spell that does nothing but spend its slot. */
// prettier-ignore
export const BLANK_SPELL: Readonly<SpellTerms> = {
  level: 1, range: 0, rangePerLevel: 0, duration: "", durationPerLevel: 0, durationUnit: "turns",
  shape: "self", size: 0, count: "", countByHd: "", sides: "", affects: "", maxHd: 0, unengaged: false,
  damage: "", healing: "", perLevel: false, maxLevels: 0, save: "", halves: false, loneSave: 0,
  status: "", endsOnAttack: false, ends: [], dispels: false,
};

export interface Spell {
  id: string;
  name: string;
  prepared: number;
  /** Of those prepared. */
  left: number;
  terms: Readonly<SpellTerms>;
}

export function spellFrom(
  id: string,
  name: string,
  stored: Partial<SpellTerms & Pick<Spell, "prepared" | "left">>,
): Spell {
  const { prepared = 0, left = prepared, ends = [] } = stored;
  const given = Object.entries(BLANK_SPELL).map(([term, blank]): [string, unknown] => [
    term,
    Reflect.get(stored, term) ?? blank,
  ]);
  return { id, name, prepared, left, terms: { ...BLANK_SPELL, ...Object.fromEntries(given), ends: [...ends] } };
}

/** How a figure came by a status, and when that ends. A status with no effect on record has no end. */
export interface Effect {
  status: string;
  /** The name of the spell, or of the monster or cleric. */
  source: string;
  /** The id and the side of the figure that caused it. */
  caster: string;
  side: string;
  /** The caster's, or 0 when it is no spell. */
  level: number;
  /** In seconds on the world's clock. */
  until: number | null;
  endsOnAttack: boolean;
  /** Its time ran out in this fight, and Back can restore it. */
  over: boolean;
}

export interface Powers {
  kind: "" | "person" | "animal" | "undead" | "enchanted";
  /** From 1 for a skeleton to 8 for a vampire. 0 goes by its hit dice. */
  undeadRank: number;
  /** The least that a weapon must be to hurt it. */
  needs: "" | "silver" | "magic";
  /** Hit points regained each round. */
  regenerates: number;
  /** What a hit by its natural attack also does. */
  touch: Readonly<{ effect: "" | "poison" | "paralysis" | "stone" | "drain"; save: Save | "" }>;
}
