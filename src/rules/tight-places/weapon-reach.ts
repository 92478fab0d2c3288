import { type Figure, hasStatus, hasTrait, shieldCarriedBy, type Weapon } from "../../engine/index.ts";
import { needsOf, type SpaceTable } from "../shared/space-table.ts";

/** How far a weapon strikes. */
export interface Span {
  /** Across empty ground. */
  feet: number;
  /** Over allies. */
  ranks: number;
}

const POLE_FEET = 10;

function inTwoHands(figure: Figure, weapon: Weapon): boolean {
  if (weapon.hands === 2) return true;
  return hasTrait(weapon, "versatile") && !shieldCarriedBy(figure) && !hasStatus(figure, "mounted");
}

export function spanByClass(figure: Figure, weapon: Weapon): Span | null {
  const weaponClass = weapon.weaponClass ?? 0;
  if (!hasTrait(weapon, "pole") || weaponClass < 8 || !inTwoHands(figure, weapon)) return null;
  return { feet: POLE_FEET, ranks: weaponClass >= 12 ? 2 : 1 };
}

export function spanByLength(weapon: Weapon, ranksByLength: Record<string, number>): Span | null {
  const rows = Object.entries(ranksByLength).filter(([least]) => (weapon.length ?? 0) >= Number(least));
  if (!hasTrait(weapon, "pole") || rows.length === 0) return null;
  return { feet: POLE_FEET, ranks: Math.max(...rows.map(([, ranks]) => ranks)) };
}

export function spanByTable(weapon: Weapon, table: SpaceTable): Span | null {
  const needs = needsOf(weapon, table);
  return needs && { feet: needs.reach, ranks: 0 };
}
