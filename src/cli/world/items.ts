import type { Armour, Figure, Stack, Weapon } from "../../engine/index.ts";
import type { Source } from "../packs/sources.ts";
import { SOURCES } from "../scenario/kit.ts";
import { idFor } from "./ids.ts";

const OWN_WEAPON_ICON = "systems/target20/assets/icons/gear.svg";

/** The pack's entry of the same kind gives what a fight does not know: picture, description, weight and cost. */
function itemOf(entry: Source<object> | undefined, type: string, { id, name, ...system }: Stored): object {
  return { _id: id, name, type, img: entry?.img ?? OWN_WEAPON_ICON, system: { ...entry?.system, ...system } };
}

type Stored = { id: string; name: string } & Record<string, unknown>;

function weaponOf(weapon: Weapon): object {
  const { range, ammunition, stack, kind } = weapon;
  const entry = SOURCES.weapons.find(({ slug }) => slug === kind);
  const blanks = { range: range ?? { short: 0, medium: 0, long: 0 }, ammunition: ammunition ?? "", stack: stack ?? "" };
  return itemOf(entry, "weapon", { ...weapon, ...blanks });
}

function armorOf(piece: Armour): object {
  const entry = SOURCES.armor.find(({ slug }) => slug === piece.kind);
  return itemOf(entry, "armor", { ...piece });
}

/** An item is of one kind, so a stack that serves as several becomes one of each. */
function ammunitionOf({ id, name, kinds, quantity }: Stack): object[] {
  return kinds.map((kind, index) => {
    const entry = SOURCES.ammunition.find(({ slug }) => slug === kind);
    const called = (kinds.length === 1 && name) || (entry?.name ?? kind);
    return itemOf(entry, "ammunition", { id: index === 0 ? id : idFor(id, kind), name: called, kind, quantity });
  });
}

export function itemsOf({ weapons, armour, ammunition }: Figure): object[] {
  const items = [...weapons.map(weaponOf), ...armour.map(armorOf), ...ammunition.flatMap(ammunitionOf)];
  return items.map((item, sort) => ({ ...item, sort }));
}
