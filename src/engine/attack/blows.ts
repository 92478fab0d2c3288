import type { BattleEvent } from "../events.ts";
import { isUp } from "../figure.ts";
import { ground } from "../reason.ts";
import type { Attack, Play } from "../rulebook/api.ts";
import type { Ruling } from "../ruling.ts";
import { hurt, woundEvent } from "../wounds.ts";
import { rollBlow } from "./blow.ts";

export function announce({ events }: Play, { by, target, weapon, kind, thrown }: Attack): void {
  const values = { name: by.name, target: target.name, weapon: weapon?.name ?? "" };
  const armed = kind === "melee" ? "strikes" : "shoots";
  const deed = thrown ? "throws" : weapon ? armed : "attacks";
  events.push({ type: "attack", by: by.id, target: target.id, words: ground(deed, values) });
}

/** Throws blows until they run out or the target falls, and returns how many were thrown. */
export function throwBlows(play: Play, attack: Attack, most: number, ruling?: Ruling): number {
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
