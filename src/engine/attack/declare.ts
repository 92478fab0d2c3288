import { BANDS, type Band, type Battle, type Figure, type Weapon } from "../battle.ts";
import { feetApart } from "../contact.ts";
import { hasTrait, weaponInHand, weaponOf } from "../figure.ts";
import { ground, Impossible } from "../reason.ts";
import { stepOf } from "../round/turn.ts";
import type { Attack, Intent, Situation } from "../rulebook/api.ts";

/** Stands for a monster's own teeth and claws wherever a weapon's id is asked for. */
export const NATURAL = "natural";

function weaponFor(figure: Figure, id: string | undefined): Weapon | null {
  const natural = id === NATURAL || (id === undefined && !weaponInHand(figure));
  return natural && figure.natural ? null : weaponOf(figure, id);
}

/** Works out what kind of attack the weapon makes. A javelin is thrown and a bow is shot without being told. */
export function declare(situation: Situation, by: Figure, choice: { with?: string; thrown?: boolean }): Intent {
  const weapon = weaponFor(by, choice.with);
  const throwable = hasTrait(weapon, "thrown");
  if (choice.thrown && !throwable) throw new Impossible(ground("notThrown"));
  const missile = weapon !== null && (choice.thrown === true || !weapon.melee);
  if (missile && !weapon.range) throw new Impossible(ground("noRange", { weapon: weapon.name }));
  const intent: Intent = {
    by,
    weapon,
    kind: missile ? "missile" : "melee",
    thrown: missile && throwable,
    extra: false,
  };
  return { ...intent, extra: openingFor(situation, intent) === "extra" };
}

export function openingFor(situation: Situation, intent: Intent): "usual" | "extra" | undefined {
  if (!stepOf(situation.battle)) return undefined;
  return situation.rules.handlers.map((rule) => rule.opening?.(situation, intent)).find((opening) => opening != null);
}

/** With no map the range is the one chosen, or else the one last chosen. */
export function aim(battle: Battle, intent: Intent, target: Figure, chosen?: Band): Attack {
  const range = intent.kind === "missile" ? intent.weapon?.range : null;
  if (!range) return { ...intent, target, band: null };
  const feet = feetApart(battle, intent.by, target);
  const band = feet === null ? (chosen ?? intent.by.band) : BANDS.find((name) => feet <= range[name]);
  return { ...intent, target, band: band ?? "long" };
}
