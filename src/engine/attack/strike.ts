import { dropGear } from "../belongings.ts";
import { bearingOn, feetApart, inContact, meet, quarterStruck } from "../contact.ts";
import type { BlowEvent } from "../events.ts";
import { findFigure, isAfoot, setStatus } from "../figure.ts";
import { joined } from "../lists.ts";
import { reveal } from "../magic/effects.ts";
import { shift } from "../movement/shift.ts";
import { ground, type Modifier, type Reason, sumOf } from "../reason.ts";
import { spend, turnOf } from "../round/turn.ts";
import type { Attack, Counter, Play, Situation } from "../rulebook/api.ts";
import { answersOf, gather } from "../rulebook/points.ts";
import type { Ruling } from "../ruling.ts";
import { blowsLeftFor, blowsOf, takeUpBlows } from "./stock.ts";
import { tradeBlows, Volley } from "./volley.ts";

export interface Manner {
  ruling?: Ruling;
  /** With no map, the owner says whether this is a charge. */
  charge?: boolean;
}

/** One attack, from drawing the weapon to spending the shot. */
export function strike(play: Play, attack: Attack, manner: Manner): void {
  const { events } = play;
  if (!closeIn(play, attack, manner)) return;
  const extras = extraBlowsOf(play, attack);
  // When the GM overrules an attack that was spent, the figure has all its blows again.
  const own = blowsLeftFor(play, attack) || blowsOf(play, attack).count;
  const volley = new Volley(play, attack, { own, extra: sumOf(extras) }, manner.ruling);
  volley.announce();
  if (!play.untold) for (const words of circumstancesOf(play, attack)) events.push({ type: "note", words });
  for (const { reason } of extras) events.push({ type: "note", words: reason });
  if (!attack.extra) takeUpBlows(play, attack, own);
  const counter = answersOf(play.rules.at.counter, play, attack)[0];
  if (counter) meetCounter(play, volley, counter);
  else {
    volley.throwOne();
    volley.throwAll();
  }
  reveal(play, attack.by);
  if (attack.thrown) letFly(play, attack);
  for (const afterAttack of play.rules.at.afterAttack) afterAttack(play, attack);
}

export function extraBlowsOf(situation: Situation, attack: Attack): readonly Modifier[] {
  return gather(situation.rules.at.extraBlows, situation, attack);
}

function meetCounter(play: Play, volley: Volley, { attack, leads, alternates, why }: Counter): void {
  play.events.push({ type: "note", words: why });
  const answer = new Volley(play, attack, { own: blowsLeftFor(play, attack), extra: 0 });
  if (leads) tradeBlows(answer, volley, alternates);
  else tradeBlows(volley, answer, alternates);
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
  for (const afterMove of play.rules.at.afterMove)
    afterMove(play, { figure: by, feet: 0, passes: [], meets, leaves: [] });
  return isAfoot(by) || !wasAfoot;
}

/** What the GM may want to rule on, and what was assumed for want of a map. */
export function circumstancesOf(situation: Situation, attack: Attack): readonly Reason[] {
  const { battle, rules } = situation;
  const { by, target, band, reach } = attack;
  const notes = reach ? [reach.reason] : [];
  if (band) {
    if (feetApart(battle, by, target) === null)
      notes.push(ground("bandAssumed", { band: { key: `TARGET20.Band.${band}` } }));
  } else {
    if (turnOf(battle, by).charged.includes(target.id)) notes.push(ground("charging"));
    const quarter = quarterStruck(battle, by, target);
    if (quarter !== "front") notes.push(ground(quarter === "rear" ? "fromRear" : "fromFlank"));
  }
  return joined(notes, gather(rules.at.circumstances, situation, attack));
}

/** A thrown weapon comes down by the last figure that it flew at. */
function letFly({ battle, events }: Play, { by, target, weapon }: Attack): void {
  if (!weapon) return;
  const lastBlow = events.findLast((event): event is BlowEvent => event.type === "blow" && event.by === by.id);
  const last = findFigure(battle, lastBlow?.target) ?? target;
  dropGear(by, weapon, last.place);
  events.push({ type: "note", words: ground("lies", { weapon: weapon.name, target: last.name }) });
}
