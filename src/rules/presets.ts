import type { Preset } from "../engine/index.ts";

export const PRESETS: Preset[] = [
  { id: "bare", rules: { initiative: { roll: "never" } } },
  {
    id: "standard",
    extends: "bare",
    rules: {
      initiative: { roll: "each-round" },
      surprise: true,
      "bow-double-shot": true,
      "crossbow-reload": true,
      ammunition: true,
      "ability-modifiers": true,
      morale: true,
      engagement: true,
      reach: { by: "class" },
      "shield-wall": true,
      "receive-charge": true,
      "pole-first-strike": true,
      "fire-into-melee": true,
    },
  },
  {
    id: "thranconia",
    extends: "standard",
    rules: {
      ...{ "shield-wall": false, "receive-charge": false, "pole-first-strike": false, "fire-into-melee": false },
      ...{ lunge: true, "clear-space": true, "no-dungeon-weapons": true },
      ...{ "knock-down": true, "prone-in-plate": true, dismount: true },
    },
  },
  {
    id: "pandemonium",
    extends: "standard",
    rules: {
      damage: { dice: "by-class" },
      range: { bands: "holmes" },
      reach: { by: "length" },
      "pole-first-strike": false,
      "shield-push": true,
      "close-quarters": true,
      "ceiling-height": true,
      "fire-into-melee": { allow: "any" },
    },
  },
  { id: "spells-and-steel", extends: "standard", rules: { reach: { by: "table" }, "confined-spaces": true } },
];
