import type { Figure } from "../battle.ts";
import { bearingOn, feetApart, inContact, meet, quarterStruck } from "../contact.ts";
import type { BattleEvent } from "../events.ts";
import { isAfoot, isUp, setStatus, weaponInHand } from "../figure.ts";
import { shift } from "../movement/shift.ts";
import { ground, type Reason, sumOf } from "../reason.ts";
import { noneOf } from "../round/allowed.ts";
import { spend, stepOf, turnOf } from "../round/turn.ts";
import type { Attack, Play, Situation } from "../rulebook/api.ts";
import type { Ruling } from "../ruling.ts";
import { hurt, woundEvent } from "../wounds.ts";
import { rollBlow } from "./blow.ts";
import { rollDamage } from "./damage.ts";
import { abilityRefusals, blowsLeftOver } from "./refusals.ts";

export interface Manner {
  ruling?: Ruling;
  /** With no map, the owner says whether this is a charge. */
  charge?: boolean;
}

/** One attack, from drawing the weapon to spending the shot. */
export function strike(play: Play, attack: Attack, manner: Manner): void {
  const { battle, events } = play;
  if (!closeIn(play, attack, manner)) return;
  announce(play, attack);
  const extras = play.rules.handlers.flatMap((rule) => rule.extraBlows?.(play, attack) ?? []);
  const notes = [...circumstancesOf(play, attack), ...extras.map(({ reason }) => reason)];
  for (const words of notes) events.push({ type: "note", words });
  const own = blowsLeftOver(battle, attack) || (attack.weapon ? 1 : (attack.by.natural?.blows ?? 1));
  const blowsLeft = Math.max(0, own - throwBlows(play, attack, own + sumOf(extras), manner.ruling));
  if (!attack.extra) {
    const phase = stepOf(battle)?.phase ?? "";
    spend(battle, attack.by, { attack: { on: attack.kind, phase, weapon: attack.weapon?.id ?? null, blowsLeft } });
  }
  setStatus(attack.by, "hidden", false);
  if (attack.thrown) letFly(play, attack);
  for (const rule of play.rules.handlers) rule.afterAttack?.(play, attack);
}

/** One melee blow that spends nothing, with whatever is in hand. Returns false if the figure is in no state for it. */
export function freeBlow(play: Play, by: Figure, target: Figure, why: Reason): boolean {
  const held = weaponInHand(by);
  const weapon = held?.melee ? held : null;
  const attack: Attack = {
    ...{ by, target, weapon, kind: "melee", thrown: false, extra: true },
    ...{ band: null, reach: null, stated: {}, withheld: play.withhold === true },
  };
  const refused = play.rules.handlers.some((rule) => !noneOf(rule.refuseTarget?.(play, attack) ?? []));
  if (!(weapon ?? by.natural) || !isUp(target) || refused || !noneOf(abilityRefusals(play, attack))) return false;
  announce(play, attack);
  play.events.push({ type: "note", words: why });
  throwBlows(play, attack, 1);
  setStatus(by, "hidden", false);
  return true;
}

/** The attack's damage falls on another than its target, whatever that one's AC. */
export function strayHit(play: Play, attack: Attack, victim: Figure, words: Reason): void {
  const damage = rollDamage(play, { ...attack, target: victim });
  play.events.push(
    { type: "damage", by: attack.by.id, target: victim.id, words, damage },
    attack.withheld
      ? { ...woundEvent(victim, damage.total, 0), withheld: true }
      : woundEvent(victim, damage.total, hurt(play.battle, victim, damage.total)),
  );
}

function announce({ events }: Play, { by, target, weapon, kind, thrown }: Attack): void {
  const values = { name: by.name, target: target.name, weapon: weapon?.name ?? "" };
  const armed = kind === "melee" ? "strikes" : "shoots";
  const deed = thrown ? "throws" : weapon ? armed : "attacks";
  events.push({ type: "attack", by: by.id, target: target.id, words: ground(deed, values) });
}

/** Returns false if the attacker is felled on the way in. */
function closeIn(play: Play, { by, target, weapon, band, reach }: Attack, { charge }: Manner): boolean {
  const { battle } = play;
  by.inHand = weapon?.id ?? null;
  if (reach?.step) shift(battle, [by], reach.step);
  by.facing = bearingOn(battle, by, target) ?? by.facing;
  if (feetApart(battle, by, target) !== null || reach) return true;
  if (band) {
    by.band = band;
    return true;
  }
  if (charge) {
    spend(battle, by, { moved: true, charged: [target.id] });
    setStatus(by, "readied", false);
  }
  const meets = inContact(battle, by, target) ? [] : [target];
  const wasAfoot = isAfoot(by);
  meet(battle, by, target);
  for (const rule of play.rules.handlers)
    rule.afterMove?.(play, { figure: by, feet: 0, passes: [], meets, leaves: [] });
  return isAfoot(by) || !wasAfoot;
}

/** What the GM may want to rule on, and what was assumed for want of a map. */
export function* circumstancesOf(situation: Situation, attack: Attack): Generator<Reason> {
  const { battle, rules } = situation;
  const { by, target, band, reach } = attack;
  if (reach) yield reach.reason;
  if (band) {
    if (feetApart(battle, by, target) === null) yield ground("bandAssumed", { band: { key: `TARGET20.Band.${band}` } });
  } else {
    if (turnOf(battle, by).charged.includes(target.id)) yield ground("charging");
    const quarter = quarterStruck(battle, by, target);
    if (quarter !== "front") yield ground(quarter === "rear" ? "fromRear" : "fromFlank");
  }
  for (const rule of rules.handlers) yield* rule.circumstances?.(situation, attack) ?? [];
}

/** Throws blows until they run out or the target falls, and returns how many were thrown. */
function throwBlows(play: Play, attack: Attack, most: number, ruling?: Ruling): number {
  const { battle, events } = play;
  const { target, withheld } = attack;
  // A withheld wound falls on a stand-in, so that the blows still stop where the target would drop.
  const victim = withheld ? { ...target, place: null, contacts: [] } : target;
  // What the blows lead to is told after the wound.
  const aftermath: BattleEvent[] = [];
  let thrown = 0;
  let amount = 0;
  let lost = 0;
  do {
    const blow = rollBlow(play, attack, ruling);
    events.push(blow);
    thrown += 1;
    if (blow.damage) {
      amount += blow.damage.total;
      lost += hurt(battle, victim, blow.damage.total);
    }
    for (const rule of play.rules.handlers) rule.afterBlow?.({ ...play, events: aftermath }, attack, blow);
  } while (thrown < most && isUp(victim));
  if (amount > 0)
    events.push(withheld ? { ...woundEvent(target, amount, 0), withheld } : woundEvent(victim, amount, lost));
  events.push(...aftermath);
  return thrown;
}

function letFly({ events }: Play, { by, target, weapon }: Attack): void {
  if (!weapon) return;
  weapon.state = "dropped";
  by.inHand = null;
  by.dropped = by.dropped.filter((lying) => lying.weapon !== weapon.id);
  if (target.place) by.dropped.push({ weapon: weapon.id, at: { x: target.place.x, y: target.place.y } });
  events.push({ type: "note", words: ground("lies", { weapon: weapon.name, target: target.name }) });
}
