// A monster's natural damage, as it is stored and as a booklet prints it.

export interface Natural {
  blows: number;
  damage: string;
  /** The damage of each blow in turn, where they differ. A blow past its end does `damage`. */
  each: string[];
}

/** One formula serves every blow. With several, there are at least that many blows. */
export function naturalWith(formulas: readonly string[], blows: number): Natural {
  return {
    blows: formulas.length > 1 ? Math.max(blows, formulas.length) : blows,
    damage: formulas.at(-1) ?? "1d6",
    each: new Set(formulas).size > 1 ? [...formulas] : [],
  };
}

/** "1d6", or "1d3/1d3/1d8". */
export function damageLine({ blows, damage, each }: Natural): string {
  const beyond = each.length === 0 || (blows > each.length && damage !== each.at(-1));
  return [...each, ...(beyond ? [damage] : [])].join("/");
}
