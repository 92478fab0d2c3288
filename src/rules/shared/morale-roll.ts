import {
  type Figure,
  hasStatus,
  isPlayerCharacter,
  type Modifier,
  modifier,
  type Play,
  type Reason,
  setStatus,
  sumOf,
  voiceOf,
} from "../../engine/index.ts";
import type { Troop } from "./troops.ts";

const say = voiceOf("morale");
const HOLDS_ON = 6;

export function canRout(figure: Figure): boolean {
  return !figure.fearless && !isPlayerCharacter(figure) && !hasStatus(figure, "routed");
}

/** 2d6, in secret: under 6, all of the troop who can rout do. Nothing is rolled if none can. */
export function checkMorale({ dice, events }: Play, troop: Troop, why: Reason, more: Modifier[] = []): void {
  const shaken = troop.figures.filter(canRout);
  if (shaken.length === 0) return;
  const { name } = troop;
  const modifiers = [...modifier(troop.morale, say("modifier")), ...more];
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
