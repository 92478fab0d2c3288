import {
  aim,
  type Area,
  type Figure,
  freshBearing,
  meleeIntentOf,
  oddsOf,
  type Reason,
  type Situation,
  spaceAt,
  sumOf,
  TARGET,
  voiceOf,
  type Weapon,
  type WeaponNote,
} from "../../engine/index.ts";
import { gripName } from "../shared/grip.ts";
import { fitsIn, needsOf, otherGripsOf, type SpaceTable } from "../shared/space-table.ts";

const say = voiceOf("confined-spaces");
const UNARMOURED = 9;

export function* tooLongForRoom({ width, length }: Area, weapon: Weapon): Generator<Reason> {
  if ((weapon.length ?? 0) > Math.max(width ?? Infinity, length ?? Infinity))
    yield say("tooLong", { weapon: weapon.name });
}

/** Against no one in particular, so that it gives no foe's AC away. */
function* bestBlow(situation: Situation, figure: Figure, weapon: Weapon): Generator<Reason> {
  const intent = meleeIntentOf(situation, figure, weapon.id);
  if (!intent) return;
  const anyone = { ...figure, ...freshBearing(), id: "", statuses: [] };
  const { modifiers, limit } = oddsOf(situation, aim(situation, intent, anyone));
  if (!limit) return;
  const ac = TARGET - limit.value - sumOf(modifiers);
  yield say(ac > UNARMOURED ? "noRollHits" : "hitsAtBest", { ac });
}

/** That a weapon is confined, what it can still hit, and the grip that would free it. */
export function* confinementNotes(
  situation: Situation,
  figure: Figure,
  weapon: Weapon,
  table: SpaceTable,
): Generator<WeaponNote> {
  if (!weapon.melee) return;
  const space = spaceAt(situation.battle, figure.place);
  const [unusable] = tooLongForRoom(space, weapon);
  if (unusable) yield { words: unusable, level: "forbids" };
  const needs = needsOf(weapon, table);
  if (unusable || !needs || fitsIn(space, needs)) return;
  const { width, ceiling } = space;
  if (width !== null && width < needs.width)
    yield { words: say("narrow", { needs: needs.width, feet: width }), level: "hinders" };
  if (ceiling !== null && ceiling < needs.height)
    yield { words: say("low", { needs: needs.height, feet: ceiling }), level: "hinders" };
  for (const words of bestBlow(situation, figure, weapon)) yield { words, level: "hinders" };
  const grip = otherGripsOf(weapon).find((other) => fitsIn(space, needsOf(weapon, table, other)));
  const remedy = { do: "grip", by: figure.id, with: weapon.id, grip };
  if (grip) yield { words: say("fits", { grip: gripName(grip) }), level: "hint", remedy };
}
