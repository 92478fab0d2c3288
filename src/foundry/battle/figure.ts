import { armourFrom, type Figure, freshBearing, parseHitDice, STATUSES, weaponFrom } from "../../engine/index.ts";
import { effectIdOf } from "../statuses.ts";
import { placeOf } from "./map.ts";
import type { Member } from "./member.ts";
import { sideOf } from "./sides.ts";

function callingOf(actor: Actor.Implementation): Pick<Figure, "class" | "level" | "abilities" | "natural"> {
  if (actor.isCharacter()) {
    const { str, dex } = actor.system.abilities;
    return { class: actor.system.class, level: actor.system.level, abilities: { str, dex }, natural: null };
  }
  const monster = actor.isMonster() ? actor.system : undefined;
  const natural = monster?.natural.blows ? { blows: monster.natural.blows, damage: monster.natural.damage } : null;
  return { class: null, level: parseHitDice(monster?.hd ?? "")?.whole ?? 1, abilities: {}, natural };
}

function kitOf(actor: Actor.Implementation): Pick<Figure, "weapons" | "armour" | "ammunition"> {
  const kit: ReturnType<typeof kitOf> = { weapons: [], armour: [], ammunition: [] };
  for (const item of actor.items.contents.toSorted((a, b) => a.sort - b.sort)) {
    const { name } = item;
    const id = item.id ?? "";
    if (item.isWeapon()) kit.weapons.push(weaponFrom(id, name, item.system));
    if (item.isArmor()) kit.armour.push(armourFrom(id, name, item.system));
    if (item.isAmmunition())
      kit.ammunition.push({ id, name, kinds: [item.system.kind], quantity: item.system.quantity });
  }
  return kit;
}

function statusesOf({ actor, combatant }: Member): string[] {
  const down = actor.system.hp.value <= 0 || combatant?.defeated === true;
  return STATUSES.filter((status) => actor.statuses.has(effectIdOf(status)) || (status === "down" && down)).sort();
}

/** A figure as the engine sees it. One whose token is on another scene has no place. */
export function figureFrom(member: Member, scene: Scene.Implementation | null): Figure {
  const { id, name, actor, token, combatant } = member;
  const { hp, ac, move, size, inHand } = actor.system;
  return {
    ...{ id, name, hp: hp.value, maxHp: hp.max, ac, move, size },
    ...callingOf(actor),
    ...kitOf(actor),
    ...(combatant?.system.bearing ?? freshBearing()),
    side: sideOf(member),
    inHand: inHand || null,
    statuses: statusesOf(member),
    place: scene && token?.parent === scene ? placeOf(scene, token) : null,
  };
}
