import type { Figure } from "../battle.ts";
import { isUp, setStatus, weaponInHand } from "../figure.ts";
import type { Reason } from "../reason.ts";
import { noneOf } from "../round/allowed.ts";
import type { Attack, Play } from "../rulebook/api.ts";
import { hurt, woundEvent } from "../wounds.ts";
import { announce, throwBlows } from "./blows.ts";
import { rollDamage } from "./damage.ts";
import { abilityRefusals } from "./refusals.ts";

// Harm that a rule brings about, with no command asking for it.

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
