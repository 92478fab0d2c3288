import type { Figure } from "./battle.ts";
import { foesInContact, roundOfContact } from "./contact.ts";
import { isUp } from "./figure.ts";
import { feetLeft } from "./movement/pace.ts";
import { ground, type Reason } from "./reason.ts";
import { turnOf } from "./round/turn.ts";
import type { Offer, Situation } from "./rulebook/api.ts";
import { gather } from "./rulebook/points.ts";

/** Every button that the figure has, allowed now or not. */
export function offersOf(situation: Situation, figure: Figure): Offer[] {
  const { commands, handlers } = situation.rules;
  const offers = [...commands.values(), ...handlers].flatMap((source) => source.offers?.(situation, figure) ?? []);
  // Two rules may offer the same thing.
  return [...new Map(offers.map((offer) => [JSON.stringify(offer.command), offer])).values()];
}

/** What the figure has spent and has left, in a few words each. */
export function* badgesOf(situation: Situation, figure: Figure): Generator<Reason> {
  if (!isUp(figure)) return;
  const { battle, rules } = situation;
  const { attack, moved, feet, charged } = turnOf(battle, figure);
  if (attack?.blowsLeft) yield ground("blowsLeft", { blows: attack.blowsLeft });
  else if (attack) yield ground(attack.on === "melee" || attack.on === "missile" ? "attacked" : "acted");
  if (feet > 0) yield ground("movedFeet", { feet: Math.round(feet), left: Math.floor(feetLeft(situation, figure)) });
  else if (moved) yield ground("moved");
  if (charged.length > 0) yield ground("charged");
  const rounds = foesInContact(battle, figure).map((foe) => roundOfContact(battle, figure, foe));
  if (rounds.length > 0) yield ground("inContact", { round: Math.max(...rounds) });
  yield* gather(rules.at.badges, situation, figure);
}
