import type { Battle } from "../battle.ts";
import { bearingOn, feetApart, meet, quarterStruck } from "../contact.ts";
import { isUp, setStatus } from "../figure.ts";
import { ground, type Reason } from "../reason.ts";
import { spend, stepOf, turnOf } from "../round/turn.ts";
import type { Attack, Play } from "../rulebook/api.ts";
import type { Ruling } from "../ruling.ts";
import { hurt, woundEvent } from "../wounds.ts";
import { rollBlow } from "./blow.ts";
import { blowsLeftOver } from "./refusals.ts";

export interface Manner {
  ruling?: Ruling;
  /** With no map, the owner says whether this is a charge. */
  charge?: boolean;
  /** Rolls the damage, but leaves it for the GM to apply. */
  withhold?: boolean;
}

/** One attack, from drawing the weapon to spending the shot. */
export function strike(play: Play, attack: Attack, manner: Manner): void {
  const { battle, events } = play;
  announce(play, attack);
  closeIn(battle, attack, manner);
  for (const words of circumstancesOf(battle, attack)) events.push({ type: "note", words });
  const blowsLeft = throwBlows(play, attack, manner);
  if (!attack.extra) {
    const phase = stepOf(battle)?.phase ?? "";
    spend(battle, attack.by, { attack: { on: attack.kind, phase, weapon: attack.weapon?.id ?? null, blowsLeft } });
  }
  setStatus(attack.by, "hidden", false);
  if (attack.thrown) letFly(play, attack);
  for (const rule of play.rules.handlers) rule.afterAttack?.(play, attack);
}

function announce({ events }: Play, { by, target, weapon, kind, thrown }: Attack): void {
  const values = { name: by.name, target: target.name, weapon: weapon?.name ?? "" };
  const armed = kind === "melee" ? "strikes" : "shoots";
  const deed = thrown ? "throws" : weapon ? armed : "attacks";
  events.push({ type: "attack", by: by.id, target: target.id, words: ground(deed, values) });
}

function closeIn(battle: Battle, { by, target, weapon, band }: Attack, { charge }: Manner): void {
  by.inHand = weapon?.id ?? null;
  by.facing = bearingOn(battle, by, target) ?? by.facing;
  if (feetApart(battle, by, target) !== null) return;
  if (band) by.band = band;
  else {
    if (charge) {
      spend(battle, by, { moved: true, charged: [target.id] });
      setStatus(by, "readied", false);
    }
    meet(battle, by, target);
  }
}

/** What the GM may want to rule on, and what was assumed for want of a map. */
function* circumstancesOf(battle: Battle, { by, target, band }: Attack): Generator<Reason> {
  if (band) {
    if (feetApart(battle, by, target) === null) yield ground("bandAssumed", { band: { key: `TARGET20.Band.${band}` } });
    return;
  }
  if (turnOf(battle, by).charged.includes(target.id)) yield ground("charging");
  const quarter = quarterStruck(battle, by, target);
  if (quarter !== "front") yield ground(quarter === "rear" ? "fromRear" : "fromFlank");
}

/** Throws blows until they run out or the target falls, and returns how many are left. */
function throwBlows(play: Play, attack: Attack, { ruling, withhold }: Manner): number {
  const { battle, events } = play;
  const { by, weapon } = attack;
  // A withheld wound falls on a stand-in, so that the blows still stop where the target would drop.
  const victim = withhold ? { ...attack.target, place: null, contacts: [] } : attack.target;
  let left = blowsLeftOver(battle, attack) || (weapon ? 1 : (by.natural?.blows ?? 1));
  let amount = 0;
  let lost = 0;
  do {
    const blow = rollBlow(play, attack, ruling);
    events.push(blow);
    left -= 1;
    if (!blow.damage) continue;
    amount += blow.damage.total;
    lost += hurt(battle, victim, blow.damage.total);
  } while (left > 0 && isUp(victim));
  if (amount > 0) {
    events.push(
      withhold ? { ...woundEvent(attack.target, amount, 0), withheld: true } : woundEvent(victim, amount, lost),
    );
  }
  return left;
}

function letFly({ events }: Play, { by, target, weapon }: Attack): void {
  if (!weapon) return;
  weapon.state = "dropped";
  by.inHand = null;
  by.dropped = by.dropped.filter((lying) => lying.weapon !== weapon.id);
  if (target.place) by.dropped.push({ weapon: weapon.id, at: { x: target.place.x, y: target.place.y } });
  events.push({ type: "note", words: ground("lies", { weapon: weapon.name, target: target.name }) });
}
