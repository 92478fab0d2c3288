import {
  type Battle,
  type Figure,
  foesInContact,
  marksOf,
  mustBeAble,
  mustBeTimeFor,
  type Reason,
  type Situation,
  stepOf,
  voiceOf,
} from "../../engine/index.ts";
import { CLOSE } from "./clinch.ts";

const say = voiceOf(CLOSE);
const spent = marksOf(CLOSE);

export const isEngaged = (battle: Battle, figure: Figure): boolean =>
  stepOf(battle) !== null && foesInContact(battle, figure).length > 0;

/** Each figure has one maneuver a round. */
export function* mustBeAbleToManeuver(situation: Situation, figure: Figure): Generator<Reason> {
  yield* mustBeTimeFor(situation, figure, "maneuver");
  yield* mustBeAble(figure, "prone", "grappled");
  if (spent.has(situation.battle, figure, "maneuver")) yield say("spent", { name: figure.name });
}

export function spendManeuver(battle: Battle, figure: Figure): void {
  spent.set(battle, figure, "maneuver");
}
