import type { Figure } from "./battle.ts";
import { foesInContact, roundOfContact } from "./contact.ts";
import { isUp } from "./figure.ts";
import { ground, type Reason } from "./reason.ts";
import { feetLeft, turnOf } from "./round/turn.ts";
import type { Offer, Situation } from "./rulebook/api.ts";

/** Every button that the figure has, allowed now or not. */
export function offersOf(situation: Situation, figure: Figure): Offer[] {
  return [...situation.rules.commands.values()].flatMap((type) => type.offers?.(situation, figure) ?? []);
}

/** What the figure has spent and has left, in a few words each. */
export function* badgesOf(situation: Situation, figure: Figure): Generator<Reason> {
  if (!isUp(figure)) return;
  const { battle, rules } = situation;
  const { attack, moved, feet, charged } = turnOf(battle, figure);
  if (attack?.blowsLeft) yield ground("blowsLeft", { blows: attack.blowsLeft });
  else if (attack) yield ground(attack.on === "melee" || attack.on === "missile" ? "attacked" : "acted");
  if (feet > 0) yield ground("movedFeet", { feet: Math.round(feet), left: Math.floor(feetLeft(battle, figure)) });
  else if (moved) yield ground("moved");
  if (charged.length > 0) yield ground("charged");
  const rounds = foesInContact(battle, figure).map((foe) => roundOfContact(battle, figure, foe));
  if (rounds.length > 0) yield ground("inContact", { round: Math.max(...rounds) });
  for (const rule of rules.handlers) yield* rule.badges?.(situation, figure) ?? [];
}
