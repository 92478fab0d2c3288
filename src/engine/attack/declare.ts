import { BANDS, type Band, type Battle, type Figure, type Weapon } from "../battle.ts";
import { standsBeside } from "../between.ts";
import { feetApart } from "../contact.ts";
import { hasTrait, weaponInHand, weaponOf } from "../figure.ts";
import { ground, Impossible } from "../reason.ts";
import { stepOf, turnOf } from "../round/turn.ts";
import type { Attack, Intent, Reach, Situation, Stated } from "../rulebook/api.ts";

/** Stands for a monster's own teeth and claws wherever a weapon's id is asked for. */
export const NATURAL = "natural";

function weaponFor(figure: Figure, id: string | undefined): Weapon | null {
  const natural = id === NATURAL || (id === undefined && !weaponInHand(figure));
  return natural && figure.natural ? null : weaponOf(figure, id);
}

/** Works out what kind of attack the weapon makes. A javelin is thrown and a bow is shot without being told. */
export function declare(situation: Situation, by: Figure, choice: { with?: string; thrown?: boolean }): Intent {
  const weapon = weaponFor(by, choice.with);
  if (choice.thrown && !hasTrait(weapon, "thrown")) throw new Impossible(ground("notThrown"));
  const missile = weapon !== null && (choice.thrown === true || !weapon.melee);
  if (missile && !weapon.range) throw new Impossible(ground("noRange", { weapon: weapon.name }));
  return intentWith(situation, by, weapon, missile);
}

function intentWith(situation: Situation, by: Figure, weapon: Weapon | null, missile: boolean): Intent {
  const thrown = missile && hasTrait(weapon, "thrown");
  const intent: Intent = { by, weapon, kind: missile ? "missile" : "melee", thrown, extra: false };
  intent.extra = openingFor(situation, intent) === "extra";
  return intent;
}

/** Every way in which the figure can attack, allowed now or not: each weapon's blow and then its shot, and last its claws. */
export function intentsOf(situation: Situation, by: Figure): Intent[] {
  const intents: Intent[] = [];
  for (const weapon of by.weapons) {
    if (weapon.melee) intents.push(intentWith(situation, by, weapon, false));
    if (weapon.range && (!weapon.melee || hasTrait(weapon, "thrown")))
      intents.push(intentWith(situation, by, weapon, true));
  }
  if (by.natural) intents.push(intentWith(situation, by, null, false));
  return intents;
}

export function openingFor(situation: Situation, intent: Intent): "usual" | "extra" | undefined {
  if (!stepOf(situation.battle)) return undefined;
  for (const opening of situation.rules.at.opening) {
    const given = opening(situation, intent);
    if (given) return given;
  }
  return undefined;
}

/** What an attack's owner may say besides its weapon and its target. */
export interface Aim {
  band?: Band;
  stated?: Stated;
  withhold?: boolean;
}

const PLAINLY = { stated: {} };

/** With no map the range is the one chosen, or else the one last chosen. */
function bandOf(battle: Battle, { by, weapon, kind }: Intent, target: Figure, chosen?: Band): Band | null {
  const range = kind === "missile" ? weapon?.range : null;
  if (!range) return null;
  const feet = feetApart(battle, by, target);
  return feet === null ? (chosen ?? by.band) : (BANDS.find((name) => feet <= range[name]) ?? "long");
}

/** How a melee attack gets to a foe who is not in contact on the map. The first rule to allow it counts. */
function reachOf(situation: Situation, attack: Attack): Reach | null {
  if (attack.kind !== "melee" || standsBeside(situation.battle, attack.by, attack.target)) return null;
  for (const reach of situation.rules.at.reach) {
    const answer = reach(situation, attack);
    if (answer && "reason" in answer) return answer;
  }
  return null;
}

export function aim(
  situation: Situation,
  intent: Intent & Pick<Attack, "free">,
  target: Figure,
  choice: Aim = PLAINLY,
): Attack {
  const { stated = PLAINLY.stated, withhold = false } = choice;
  const band = bandOf(situation.battle, intent, target, choice.band);
  const { by, weapon, kind, thrown, extra } = intent;
  const later = Boolean(turnOf(situation.battle, by).attack?.used);
  const attack: Attack = {
    by,
    weapon,
    kind,
    thrown,
    extra,
    target,
    band,
    reach: null,
    stated,
    withheld: withhold,
    later,
  };
  if (intent.free) attack.free = true;
  attack.reach = reachOf(situation, attack);
  return attack;
}
