/** The rows of the confined-spaces table, and the grips of those that have more than one. The first is the default. */
export const SPACE_ROWS = ["dagger", "axe", "sword", "long-sword", "spear", "poleaxe"] as const;
export const GRIPS = ["hilt", "halfsword", "thirds", "butt"] as const;
export const GRIPS_OF_ROW: Partial<Record<string, readonly (typeof GRIPS)[number][]>> = {
  "long-sword": ["hilt", "halfsword"],
  spear: ["thirds", "butt"],
};

export const BY_CLASS = ["light", "ordinary", "heavy", "extra"] as const;
export const BEST_OF_TWO = ["light", "medium", "heavy"] as const;
