import {
  hasStatus,
  isBroken,
  isPlayerCharacter,
  modifier,
  type Play,
  setStatus,
  type Situation,
  voiceOf,
  wholeStepsIn,
} from "../../engine/index.ts";
import { loseGround } from "../shared/ground-lost.ts";
import { checkMorale } from "../shared/morale-roll.ts";
import { type Body, driveBack } from "./bodies.ts";

const say = voiceOf("shield-push");

/** Player characters withdraw. Others check morale at -1, and withdraw if they do not rout. */
function breakUp(play: Play, body: Body): void {
  const { name, figures } = body;
  play.events.push({ type: "note", words: say("breaks", { name }) });
  if (!figures.some(isPlayerCharacter)) checkMorale(play, body, say("broken"), modifier(-1, say("broken")));
  const steady = figures.filter((figure) => !hasStatus(figure, "routed"));
  for (const figure of steady) setStatus(figure, "withdrawing", true);
  if (steady.length > 0) play.events.push({ type: "note", words: say("withdraws", { name }) });
}

/** 5/3 ft to the inch is the scale that the rule was written for. */
function combatMoveOf({ rules }: Situation, { figures }: Body): number {
  const slowest = Math.min(...figures.map(({ move }) => move));
  return (slowest * 5) / (rules.settings["shield-push"]?.move === "full" ? 1 : 3);
}

/** The losers go back a step for each whole one in their total, and break at a move in one round, or three in all. */
export function giveWay(play: Play, winners: Body, losers: Body, feet: number): void {
  const { battle, events } = play;
  const { total, lately } = loseGround(battle, losers.figures, feet);
  events.push({ type: "note", words: say("pushed", { name: losers.name, feet, total }) });
  const grid = losers.figures.some(({ place }) => place) ? battle.map?.grid : undefined;
  const steps = grid ? wholeStepsIn(grid, total) - wholeStepsIn(grid, total - feet) : 0;
  if (driveBack(battle, winners, losers, steps) < steps)
    events.push({ type: "note", words: say("blocked", { name: losers.name }) });
  const move = combatMoveOf(play, losers);
  if ((lately >= move || total >= 3 * move) && !losers.figures.every(isBroken)) breakUp(play, losers);
}
