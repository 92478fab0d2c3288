import { Registry, type Rule } from "../engine/index.ts";
import { abilityModifiers } from "./basics/ability-modifiers.ts";
import { damage } from "./basics/damage.ts";
import { engagement } from "./basics/engagement.ts";
import { morale } from "./basics/morale.ts";
import { closeQuarters } from "./formations/close-quarters.ts";
import { poleFirstStrike } from "./formations/pole-first-strike.ts";
import { receiveCharge } from "./formations/receive-charge.ts";
import { shieldPush } from "./formations/shield-push.ts";
import { shieldWall } from "./formations/shield-wall.ts";
import { ammunition } from "./missiles/ammunition.ts";
import { bowDoubleShot } from "./missiles/bow-double-shot.ts";
import { crossbowReload } from "./missiles/crossbow-reload.ts";
import { fireIntoMelee } from "./missiles/fire-into-melee.ts";
import { range } from "./missiles/range.ts";
import { PRESETS } from "./presets.ts";
import { initiative } from "./sequence/initiative.ts";
import { sequence } from "./sequence/sequence.ts";
import { surprise } from "./sequence/surprise.ts";
import { ceilingHeight } from "./tight-places/ceiling-height.ts";
import { clearSpace } from "./tight-places/clear-space.ts";
import { confinedSpaces } from "./tight-places/confined-spaces.ts";
import { dismount } from "./tight-places/dismount.ts";
import { knockDown } from "./tight-places/knock-down.ts";
import { lunge } from "./tight-places/lunge.ts";
import { noDungeonWeapons } from "./tight-places/no-dungeon-weapons.ts";
import { proneInPlate } from "./tight-places/prone-in-plate.ts";
import { reach } from "./tight-places/reach.ts";

export { type FormationSummary, type MemberSummary, summaryOf } from "./shared/formation-summary.ts";

/** Handlers run in this order, and the settings form lists rules in it. */
const RULES: Rule[] = [
  sequence,
  initiative,
  damage,
  range,
  surprise,
  bowDoubleShot,
  crossbowReload,
  ammunition,
  abilityModifiers,
  engagement,
  morale,
  reach,
  lunge,
  clearSpace,
  noDungeonWeapons,
  ceilingHeight,
  confinedSpaces,
  knockDown,
  proneInPlate,
  dismount,
  shieldWall,
  shieldPush,
  closeQuarters,
  receiveCharge,
  poleFirstStrike,
  fireIntoMelee,
];

/** A registry that holds the built-in rules and presets. */
export function builtInRules(): Registry {
  const registry = new Registry();
  for (const rule of RULES) registry.addRule(rule);
  for (const preset of PRESETS) registry.addPreset(preset);
  return registry;
}
