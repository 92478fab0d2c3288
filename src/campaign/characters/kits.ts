import type { CharacterClass } from "./definitions.ts";

export type Kit = NonNullable<CharacterClass["kits"]>[number];

const BARE = "small-sack torch rations";
const PACK = "backpack torch tinderbox rations waterskin";

/** The first of each class costs no more than the least gold that can be rolled. */
const USUAL: Record<CharacterClass["fightsAs"], Record<string, string>> = {
  fighter: {
    footman: `spear dagger leather ${BARE} rope`,
    swordsman: `sword dagger chain shield ${PACK} rope`,
    archer: `long-bow arrow sword leather ${PACK} rope`,
    knight: `sword dagger plate shield helmet ${PACK} rope spikes`,
  },
  cleric: {
    pilgrim: `mace leather wooden-cross ${BARE}`,
    friar: `mace chain shield wooden-cross ${PACK}`,
    templar: `mace plate shield silver-cross holy-water ${PACK}`,
  },
  "magic-user": {
    apprentice: `dagger ${PACK}`,
    explorer: `dagger dagger lantern oil oil pole rope steel-mirror ${PACK}`,
    occultist: `dagger lantern oil oil silver-mirror holy-water wolfsbane garlic ${PACK}`,
  },
  thief: {
    cutpurse: `dagger leather ${BARE} rope spikes`,
    burglar: `short-sword dagger leather thieves-tools rope spikes large-sack ${PACK}`,
    scout: `short-bow arrow short-sword dagger leather thieves-tools rope pole ${PACK}`,
  },
};

/** A class with no kits of its own has those of the class that it fights as. */
export function kitsOf({ kits, fightsAs }: CharacterClass): Kit[] {
  const usual = Object.entries(USUAL[fightsAs]);
  return kits ?? usual.map(([id, goods]) => ({ label: `TARGET20.Kit.${id}`, goods: goods.split(" ") }));
}
