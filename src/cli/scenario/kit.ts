import { gripsOfRow } from "../../rules/shared/space-table.ts";
import { cliText } from "../english.ts";
import { type ArmorSource, type AmmunitionSource, readSources, type WeaponSource } from "../packs/sources.ts";
import { Fault, notOneOf, type ScenarioFigure } from "./format.ts";

/** The pack entries that a figure carries, with its own changes made. */
export interface Kit {
  weapons: WeaponSource[];
  armor: ArmorSource[];
  ammunition: AmmunitionSource[];
}

const PACKS = readSources();
const USES = ["guard", "hack"];

export function kitOf(figure: ScenarioFigure, field: string): Kit {
  const weapons = figure.weapons.map(
    ({ slug, magic, loaded, length, attack, defense, grip, use }, index): WeaponSource => {
      const source = PACKS.weapons.find((weapon) => weapon.slug === slug);
      if (!source) {
        const slugs = PACKS.weapons.map((weapon) => weapon.slug);
        throw notOneOf(`${field}.weapons[${index}]`, slug, slugs);
      }
      const given = Object.entries({ magic, loaded, length, attack, defense }).filter(
        ([, value]) => value !== undefined,
      );
      const { space } = source.system;
      const grips = space.fixedGrip ? [space.grip] : gripsOfRow(space.row).filter(Boolean);
      if (grip !== undefined && !grips.includes(grip)) throw notOneOf(`${field}.weapons[${index}].grip`, grip, grips);
      const { traits } = source.system;
      const others = traits.filter((trait) => !USES.includes(trait));
      if (use && others.length === traits.length)
        throw new Fault(`${field}.weapons[${index}].use`, cliText("noUse", { slug }));
      const held = { space: { ...space, grip: grip ?? space.grip }, traits: use ? [...others, use] : traits };
      return { ...source, system: { ...source.system, ...held, ...Object.fromEntries(given) } };
    },
  );
  return {
    weapons,
    armor: PACKS.armor.filter(({ slug }) => slug === figure.armor || (slug === "shield" && figure.shield)),
    ammunition: PACKS.ammunition
      .filter(({ system }) => weapons.some((weapon) => weapon.system.ammunition === system.kind))
      .map((source) => ({ ...source, system: { ...source.system, quantity: figure.ammo } })),
  };
}
