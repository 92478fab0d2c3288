import { CharacterData } from "../data/actor/character.ts";
import { FormationData } from "../data/actor/formation.ts";
import { MonsterData } from "../data/actor/monster.ts";
import { AmmunitionData } from "../data/item/ammunition.ts";
import { ArmorData } from "../data/item/armor.ts";
import { GearData } from "../data/item/gear.ts";
import { SpellData } from "../data/item/spell.ts";
import { WeaponData } from "../data/item/weapon.ts";
import { Target20Actor } from "./actor.ts";
import { Target20Item } from "./item.ts";

export function registerActorsAndItems(): void {
  CONFIG.Actor.documentClass = Target20Actor;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterData, monster: MonsterData, formation: FormationData });

  CONFIG.Item.documentClass = Target20Item;
  Object.assign(CONFIG.Item.dataModels, {
    weapon: WeaponData,
    armor: ArmorData,
    ammunition: AmmunitionData,
    gear: GearData,
    spell: SpellData,
  });
}
