import { armourFrom, type Figure, freshBearing, parseHitDice, weaponFrom } from "../../engine/index.ts";
import { registry } from "../rulebook.ts";
import { effectIdOf } from "../statuses.ts";
import { placeOf } from "./map.ts";
import type { Member } from "./member.ts";
import { sideOf } from "./sides.ts";
import { feetPerUnit } from "./units.ts";

type Calling = Pick<
  Figure,
  "class" | "level" | "abilities" | "natural" | "hitDice" | "morale" | "fearless" | "playerCharacter" | "fantastic"
>;

function callingOf({ actor, token }: Member): Calling {
  if (actor.isCharacter()) {
    const { abilities, level, hireling, morale } = actor.system;
    // A GM who plays alone has a party that no player owns.
    const ours =
      actor.hasPlayerOwner || (token ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
    const { str, dex } = abilities;
    return {
      class: actor.system.class,
      level,
      abilities: { str, dex },
      natural: null,
      morale,
      playerCharacter: ours && !hireling,
    };
  }
  const {
    hd,
    natural: { blows, damage },
    morale,
    fearless,
    fantastic,
  } = actor.system;
  const hitDice = parseHitDice(hd) ?? { whole: 1, plus: 0 };
  const natural = blows > 0 ? { blows, damage } : null;
  return {
    class: null,
    level: hitDice.whole,
    hitDice,
    abilities: {},
    natural,
    morale,
    fearless,
    ...(fantastic && { fantastic: fantastic === "yes" }),
  };
}

export function kitOf(items: Item.Implementation[]): Pick<Figure, "weapons" | "armour" | "ammunition"> {
  const kit: ReturnType<typeof kitOf> = { weapons: [], armour: [], ammunition: [] };
  for (const item of items.toSorted((a, b) => a.sort - b.sort)) {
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
  return registry.statuses
    .filter((status) => actor.statuses.has(effectIdOf(status)) || (status === "down" && down))
    .sort();
}

/** A figure as the engine sees it. One whose token is on another scene has no place. */
export function figureFrom(member: Member, scene: Scene.Implementation | null): Figure {
  const { id, name, actor, token, combatant } = member;
  const { hp, ac, move, size, inHand } = actor.system;
  return {
    ...{ id, name, hp: hp.value, maxHp: hp.max, ac, move, size },
    ...callingOf(member),
    ...kitOf(actor.items.contents),
    ...(combatant?.system.bearing ?? freshBearing()),
    side: sideOf(member),
    choices: Object.fromEntries(actor.system.choices.map((order) => [order.id, order.value])),
    elevation: token?.parent ? token._source.elevation * feetPerUnit(token.parent) : 0,
    inHand: inHand || null,
    statuses: statusesOf(member),
    place: scene && token?.parent === scene ? placeOf(scene, token) : null,
  };
}
