export const DESERTS_AT = 3;
export const NEVER_CHECKS_AT = 19;

/** The least loyalty for each modifier, from -2 up. */
const MORALE_STEPS = [4, 7, 9, 13, 15];

/** What a hireling adds to a morale check. One who would desert is a step worse than the table's worst. */
export function moraleFrom(loyalty: number): number {
  return MORALE_STEPS.filter((least) => loyalty >= least).length - 3;
}
