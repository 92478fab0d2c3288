import * as v from "valibot";
import { count, flag } from "./fields.ts";

const goods = { description: v.string(), weight: v.number(), cost: v.number(), kind: v.string() };
const state = v.literal("ready");

export const Weapon = v.strictObject({
  ...goods,
  melee: v.boolean(),
  weaponClass: v.nullable(count),
  length: v.nullable(v.number()),
  hands: v.picklist([1, 2]),
  damage: v.string(),
  magic: count,
  attack: count,
  defense: count,
  traits: v.array(v.string()),
  range: v.strictObject({ short: v.number(), medium: v.number(), long: v.number() }),
  ammunition: v.string(),
  stack: v.literal(""),
  reloadRounds: count,
  loaded: v.boolean(),
  reloadProgress: count,
  state,
  space: v.strictObject({ row: v.string(), grip: v.string(), fixedGrip: v.boolean() }),
  dice: v.strictObject({
    byClass: v.string(),
    bestOfTwo: v.string(),
    greyhawk: v.strictObject({ man: v.string(), larger: v.string() }),
  }),
});
export const Armor = v.strictObject({ ...goods, ac: count, magic: count, worn: v.boolean(), state });
export const Ammunition = v.strictObject({ ...goods, quantity: count, silver: flag });
export const Gear = v.strictObject({
  ...goods,
  quantity: v.optional(count, 1),
  light: v.optional(v.strictObject({ feet: v.number(), turns: count, fuel: v.optional(v.string(), "") }), {
    feet: 0,
    turns: 0,
  }),
});
