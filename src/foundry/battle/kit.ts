import { armourFrom, type Figure, weaponFrom } from "../../engine/index.ts";

export type Kit = Pick<Figure, "weapons" | "armour" | "ammunition">;

/** Items as the engine sees them. */
export function kitOf(items: Item.Implementation[]): Kit {
  const kit: Kit = { weapons: [], armour: [], ammunition: [] };
  for (const item of items.toSorted((a, b) => a.sort - b.sort)) {
    const { name } = item;
    const id = item.id ?? "";
    if (item.isWeapon()) kit.weapons.push(weaponFrom(id, name, item.system));
    if (item.isArmor()) kit.armour.push(armourFrom(id, name, item.system));
    if (item.isAmmunition()) {
      kit.ammunition.push({ id, name, kinds: [item.system.kind], quantity: item.system.quantity });
    }
  }
  return kit;
}
