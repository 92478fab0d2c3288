import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { ROOT } from "../paths.ts";

// Foundry's pack compiler checks nothing, and its loader drops a misspelt field without a word. So a source must
// spell out exactly the fields of its data model.
const count = v.pipe(v.number(), v.integer());
const goods = { description: v.string(), weight: v.number(), cost: v.number(), kind: v.string() };
const state = v.literal("ready");

const Weapon = v.strictObject({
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
const Armor = v.strictObject({ ...goods, ac: count, magic: count, worn: v.boolean(), state });
const Ammunition = v.strictObject({ ...goods, quantity: count });
const Gear = v.strictObject({
  ...goods,
  quantity: v.optional(count, 1),
  light: v.optional(v.strictObject({ feet: v.number(), turns: count, fuel: v.optional(v.string(), "") }), {
    feet: 0,
    turns: 0,
  }),
});

export interface Source<System = unknown> {
  pack: string;
  slug: string;
  name: string;
  type: string;
  img: string;
  system: System;
}
export type WeaponSource = Source<v.InferOutput<typeof Weapon>>;
export type ArmorSource = Source<v.InferOutput<typeof Armor>>;
export type AmmunitionSource = Source<v.InferOutput<typeof Ammunition>>;
export type GearSource = Source<v.InferOutput<typeof Gear>>;

export interface Sources {
  weapons: WeaponSource[];
  armor: ArmorSource[];
  ammunition: AmmunitionSource[];
  gear: GearSource[];
}

export function readSources(folder = join(ROOT, "packs")): Sources {
  return {
    weapons: readPack(folder, "weapons", "weapon", Weapon),
    armor: readPack(folder, "armor", "armor", Armor),
    ammunition: readPack(folder, "ammunition", "ammunition", Ammunition),
    gear: readPack(folder, "gear", "gear", Gear),
  };
}

function readPack<System>(
  folder: string,
  pack: string,
  type: string,
  system: v.GenericSchema<unknown, System>,
): Source<System>[] {
  const Entry = v.strictObject({ name: v.string(), type: v.literal(type), img: v.string(), system });
  const files = readdirSync(join(folder, pack)).filter((file) => file.endsWith(".json"));
  return files.sort().map((file) => {
    const text = readFileSync(join(folder, pack, file), "utf8");
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), Entry), text);
    if (result.success) return { ...result.output, pack, slug: basename(file, ".json") };
    const [issue] = result.issues;
    throw new Error(`packs/${pack}/${file}: ${v.getDotPath(issue) ?? "the file"}: ${issue.message}`);
  });
}
