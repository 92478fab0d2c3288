import { bearingOn, feetApart, inContact, meet, quarterStruck } from "../contact.ts";
import { isAfoot, setStatus } from "../figure.ts";
import { shift } from "../movement/shift.ts";
import { ground, type Reason, sumOf } from "../reason.ts";
import { spend, stepOf, turnOf } from "../round/turn.ts";
import type { Attack, Play, Situation } from "../rulebook/api.ts";
import type { Ruling } from "../ruling.ts";
import { announce, throwBlows } from "./blows.ts";
import { blowsLeftOver } from "./refusals.ts";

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

function letFly({ events }: Play, { by, target, weapon }: Attack): void {
  if (!weapon) return;
  weapon.state = "dropped";
  by.inHand = null;
  by.dropped = by.dropped.filter((lying) => lying.weapon !== weapon.id);
  if (target.place) by.dropped.push({ weapon: weapon.id, at: { x: target.place.x, y: target.place.y } });
  events.push({ type: "note", words: ground("lies", { weapon: weapon.name, target: target.name }) });
}
