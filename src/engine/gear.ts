import type { Armour, Band, Weapon } from "./battle.ts";

/** A weapon as packs and items store it: zeros and empty text stand for "none". */
export interface StoredWeapon extends Omit<Weapon, "id" | "name" | "range" | "ammunition" | "stack"> {
  range: Record<Band, number>;
  ammunition: string;
  stack: string;
}

export function weaponFrom(id: string, name: string, stored: StoredWeapon): Weapon {
  const { melee, hands, damage, magic, attack, defense, reloadRounds, reloadProgress, loaded, state } = stored;
  const { short, medium, long } = stored.range;
  const { kind, weaponClass, length, space, dice } = stored;
  const furthest = Math.max(short, medium, long);
  return {
    ...{ id, name, melee, hands, damage, magic, attack, defense, reloadRounds, reloadProgress, loaded, state },
    ...{ kind, weaponClass, length },
    space: { row: space.row, grip: space.grip, fixedGrip: space.fixedGrip },
    dice: { byClass: dice.byClass, bestOfTwo: dice.bestOfTwo, greyhawk: { ...dice.greyhawk } },
    traits: [...stored.traits],
    range: furthest > 0 ? { short, medium, long: furthest } : null,
    ammunition: stored.ammunition || null,
    stack: stored.stack || null,
  };
}

export interface StoredArmour extends Omit<Armour, "id" | "name" | "dent"> {
  dent?: number;
}

export function armourFrom(id: string, name: string, stored: StoredArmour): Armour {
  const { kind, ac, magic, worn, state, dent = 0 } = stored;
  return { id, name, kind, ac, magic, worn, state, dent };
}
