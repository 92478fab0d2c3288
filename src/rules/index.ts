import { Registry, type Rule } from "../engine/index.ts";
import { abilityModifiers } from "./basics/ability-modifiers.ts";
import { ammunition } from "./missiles/ammunition.ts";
import { bowDoubleShot } from "./missiles/bow-double-shot.ts";
import { crossbowReload } from "./missiles/crossbow-reload.ts";
import { range } from "./missiles/range.ts";
import { PRESETS } from "./presets.ts";
import { initiative } from "./sequence/initiative.ts";
import { sequence } from "./sequence/sequence.ts";
import { surprise } from "./sequence/surprise.ts";

/** Handlers run in this order, and the settings form lists rules in it. */
const RULES: Rule[] = [
  sequence,
  initiative,
  range,
  surprise,
  bowDoubleShot,
  crossbowReload,
  ammunition,
  abilityModifiers,
];

/** A registry that holds the built-in rules and presets. */
export function builtInRules(): Registry {
  const registry = new Registry();
  for (const rule of RULES) registry.addRule(rule);
  for (const preset of PRESETS) registry.addPreset(preset);
  return registry;
}
