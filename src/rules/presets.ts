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
];
