import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { ROOT } from "../paths.ts";
import { Ammunition, Armor, Gear, Weapon } from "./goods.ts";
import { Monster, OUTFIT } from "./monster.ts";
import { Spell } from "./spell.ts";

interface Place {
  pack: string;
  slug: string;
  /** The folder of the pack that its file is in, or "". */
  family: string;
}
interface Entry<System> {
  name: string;
  type: string;
  img: string;
  system: System;
}
export type Source<System = unknown> = Place & Entry<System>;
export type WeaponSource = Source<v.InferOutput<typeof Weapon>>;
export type ArmorSource = Source<v.InferOutput<typeof Armor>>;
export type AmmunitionSource = Source<v.InferOutput<typeof Ammunition>>;
export type GearSource = Source<v.InferOutput<typeof Gear>>;
export type SpellSource = Source<v.InferOutput<typeof Spell>>;
export type MonsterSource = Source<v.InferOutput<typeof Monster>> & { kit: string[]; statuses: string[] };

export interface Sources {
  weapons: WeaponSource[];
  armor: ArmorSource[];
  ammunition: AmmunitionSource[];
  gear: GearSource[];
  spells: SpellSource[];
  monsters: MonsterSource[];
}

const LOOKS = { name: v.string(), img: v.string() };

// Foundry's pack compiler checks nothing, and its loader drops a misspelt field without a word. So a source may
// state only the fields of its data model.
export function readSources(folder = join(ROOT, "packs")): Sources {
  const items = <System>(pack: string, type: string, system: v.GenericSchema<unknown, System>): Source<System>[] =>
    readPack(folder, pack, v.strictObject({ ...LOOKS, type: v.literal(type), system }));
  const monster = v.strictObject({ ...LOOKS, type: v.literal("monster"), system: Monster, ...OUTFIT });
  return {
    weapons: items("weapons", "weapon", Weapon),
    armor: items("armor", "armor", Armor),
    ammunition: items("ammunition", "ammunition", Ammunition),
    gear: items("gear", "gear", Gear),
    spells: items("spells", "spell", Spell),
    monsters: readPack(folder, "monsters", monster),
  };
}

function readPack<Read>(folder: string, pack: string, format: v.GenericSchema<unknown, Read>): (Read & Place)[] {
  const paths = readdirSync(join(folder, pack), { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => path.endsWith(".json")).map((path) => path.replaceAll("\\", "/"));
  return files.sort().map((file) => {
    const text = readFileSync(join(folder, pack, file), "utf8");
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), format), text);
    const place = { pack, slug: basename(file, ".json"), family: file.includes("/") ? dirname(file) : "" };
    if (result.success) return { ...result.output, ...place };
    const [issue] = result.issues;
    throw new Error(`packs/${pack}/${file}: ${v.getDotPath(issue) ?? "the file"}: ${issue.message}`);
  });
}
