import {
  type Figure,
  forStatus,
  gather,
  hasStatus,
  isHelpless,
  isInFight,
  isPlayerCharacter,
  type Modifier,
  modifier,
  type Play,
  type Reason,
  setStatus,
  type Situation,
  sumOf,
  voiceOf,
} from "../../engine/index.ts";
import type { Troop } from "./troops.ts";

const say = voiceOf("morale");
const HOLDS_ON = 6;

export function canRout(situation: Situation, figure: Figure): boolean {
  if (figure.fearless || isPlayerCharacter(figure) || hasStatus(figure, "routed") || isHelpless(figure)) return false;
  return !situation.rules.at.steadfast.some((steadfast) => steadfast(situation, figure));
}

/** 2d6, in secret: under 6, all of the troop who can rout do. Nothing is rolled if none can. */
export function checkMorale(play: Play, troop: Troop, why: Reason, more: readonly Modifier[] = []): void {
  const { dice, events, rules } = play;
  const shaken = troop.figures.filter((figure) => canRout(play, figure));
  const [first] = shaken;
  if (!first) return;
  const { name, leader } = troop;
  const led = leader && isInFight(leader) ? gather(rules.at.leadership, play, leader) : [];
  const unblessed = shaken.find((figure) => !hasStatus(figure, "blessed"));
  const blessed = forStatus(unblessed ?? first, "blessed", 1);
  const modifiers = [...modifier(troop.morale, say("modifier")), ...led, ...blessed, ...more];
  const faces = dice.roll("morale", 2, 6);
  const total = faces.reduce((sum, face) => sum + face, sumOf(modifiers));
  const verdict = say(total >= HOLDS_ON ? "passes" : "fails");
  events.push({ type: "roll", words: say("checks", { name, why }), faces, modifiers, total, verdict, secret: true });
  if (total >= HOLDS_ON) return;
  for (const figure of shaken) {
    setStatus(figure, "routed", true);
    setStatus(figure, "withdrawing", false);
    setStatus(figure, "readied", false);
  }
  events.push({ type: "note", words: say("routs", { name }) });
}
