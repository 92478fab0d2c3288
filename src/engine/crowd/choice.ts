import { facesHitting, oddsOf } from "../attack/blow.ts";
import { aim, declare } from "../attack/declare.ts";
import { intentRefusals, targetRefusals } from "../attack/refusals.ts";
import type { Figure } from "../battle.ts";
import { withIndex } from "../census/watch.ts";
import { figureOf, foesOf } from "../figure.ts";
import type { Reason, Words } from "../reason.ts";
import { noneOf } from "../round/allowed.ts";
import { settled } from "../round/steps.ts";
import type { Attack, Command, Intent, Offer, Situation } from "../rulebook/api.ts";
import { gather } from "../rulebook/points.ts";
import { isInMeleeWith } from "./aims.ts";
import { say } from "./company.ts";
import { choresOf, isBeset, type Way, waysOf } from "./ways.ts";

/** One thing that a figure could do in a side attack. */
export interface Choice {
  command: Command;
  label: Words;
  target: string | null;
}

const choreFrom = ({ command, label }: Offer): Choice => ({ command, label, target: null });

function attackFrom({ command, label }: Way, { id: target }: Figure): Choice {
  return { command: Object.assign({}, command, { target }), label, target };
}

export function isRisky(situation: Situation, attack: Attack): boolean {
  const { battle, rules } = situation;
  if (attack.kind === "melee") return false;
  return isInMeleeWith(battle, attack.target, attack.by.side) || gather(rules.at.hazards, situation, attack).length > 0;
}

/** A natural 20 always hits, so only a limit on the die can make an attack hopeless. */
function isHopeless(situation: Situation, attack: Attack): boolean {
  const limited = situation.rules.at.dieLimit.some((dieLimit) => dieLimit(situation, attack));
  return limited && facesHitting(oddsOf(situation, attack)) === 0;
}

/** The first of these ways that serves against one of these foes, or else the nearest that any came to it. */
export function choiceAmong(
  situation: Situation,
  figure: Figure,
  ways: (Way | "chores")[],
  foesFor: (intent: Intent) => Iterable<Figure>,
  intoMelee = false,
): Choice | Reason {
  let hopeless: Choice | undefined;
  let missed: Reason | undefined;
  let barred: Reason | undefined;
  for (const way of ways) {
    if (way === "chores") {
      const [chore] = choresOf(situation, figure);
      if (chore && !isBeset(situation, figure)) return choreFrom(chore);
      continue;
    }
    const intent = declare(situation, figure, way.command);
    const [bar] = intentRefusals(situation, intent);
    barred ??= bar;
    if (bar) continue;
    for (const foe of foesFor(intent)) {
      const attack = aim(situation, intent, foe, way.command);
      const [why] = targetRefusals(situation, attack);
      if (why) missed ??= why;
      else if (!intoMelee && isRisky(situation, attack)) missed ??= say("risky", { name: figure.name });
      else if (isHopeless(situation, attack)) hopeless ??= attackFrom(way, foe);
      else return attackFrom(way, foe);
    }
    missed ??= say("noFoe", { name: figure.name });
  }
  return hopeless ?? missed ?? barred ?? say("unarmed", { name: figure.name });
}

/** All that the rules allow the figure now, wise or not. `risky` marks a shot into melee. */
export function choicesOf(situation: Situation, id: string): (Choice & { risky: boolean })[] {
  return withIndex(situation.battle, () => choicesFor(settled(situation), figureOf(situation.battle, id)));
}

function choicesFor(situation: Situation, figure: Figure): (Choice & { risky: boolean })[] {
  const attacks = waysOf(situation, figure).flatMap((way) => {
    const intent = declare(situation, figure, way.command);
    return (noneOf(intentRefusals(situation, intent)) ? foesOf(situation.battle, figure) : [])
      .map((foe) => aim(situation, intent, foe))
      .filter((attack) => noneOf(targetRefusals(situation, attack)))
      .map((attack) => ({ ...attackFrom(way, attack.target), risky: isRisky(situation, attack) }));
  });
  return [...attacks, ...choresOf(situation, figure).map((chore) => ({ ...choreFrom(chore), risky: false }))];
}
