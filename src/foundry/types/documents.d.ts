import type { CharacterData } from "../data/actor/character.ts";
import type { MonsterData } from "../data/actor/monster.ts";
import type { AmmunitionData } from "../data/item/ammunition.ts";
import type { ArmorData } from "../data/item/armor.ts";
import type { GearData } from "../data/item/gear.ts";
import type { WeaponData } from "../data/item/weapon.ts";
import type { Target20Actor } from "../documents/actor.ts";
import type { Target20Item } from "../documents/item.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
  interface DocumentClassConfig {
    Actor: typeof Target20Actor;
    Item: typeof Target20Item;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: Target20Actor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: Target20Item<SubType>;
  }
  interface DataModelConfig {
    Actor: { character: typeof CharacterData; monster: typeof MonsterData };
    Item: {
      weapon: typeof WeaponData;
      armor: typeof ArmorData;
      ammunition: typeof AmmunitionData;
      gear: typeof GearData;
    };
  }
}
