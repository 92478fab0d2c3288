import * as v from "valibot";
import {
  type Battle,
  canAct,
  type CommandType,
  DEED,
  type Figure,
  figureOf,
  foesInContact,
  Id,
  Impossible,
  inContact,
  isAfoot,
  isBroken,
  isUp,
  marksOf,
  mustBeAble,
  mustBeTimeFor,
  noneOf,
  reader,
  type Reason,
  shieldOf,
  type Situation,
  stepOf,
  targetOf,
  voiceOf,
  whole,
} from "../../engine/index.ts";
import { bodyOf } from "./bodies.ts";
import { giveWay } from "./give-way.ts";
import { rollWeight } from "./push-dice.ts";

const say = voiceOf("shield-push");
const met = marksOf("shield-push");
const read = reader({ ...DEED, target: v.optional(Id), divide: v.optional(whole(1, 1000)) });

const canShove = (figure: Figure): boolean => shieldOf(figure) !== undefined && canAct(figure) && isAfoot(figure);

function* refusals(situation: Situation, by: Figure, target: Figure): Generator<Reason> {
  const { battle } = situation;
  if (target.side === by.side || !isUp(target) || !isUp(by)) throw new Impossible(say("noFoe"));
  const [ours, theirs] = [bodyOf(battle, by), bodyOf(battle, target)];
  const names = { name: ours.name, target: theirs.name };
  yield* mustBeTimeFor(situation, by, "maneuver");
  yield* mustBeAble(by, "routed", "withdrawing");
  if (ours.figures.some((figure) => met.has(battle, figure, `with ${theirs.id}`))) yield say("already", names);
  const leans = (figure: Figure): boolean => theirs.figures.some((foe) => inContact(battle, figure, foe));
  if (!ours.figures.some((figure) => canShove(figure) && leans(figure))) yield say("noShield", names);
}

function isAtTheFront(battle: Battle, figure: Figure): boolean {
  return stepOf(battle) !== null && !isBroken(figure) && canShove(figure) && foesInContact(battle, figure).length > 0;
}

/** Both bodies roll their hit dice, and the lighter goes back by the difference in feet. */
export const push: CommandType<ReturnType<typeof read>> = {
  id: "push",
  read,
  refusals: (situation, { by, target }) =>
    refusals(situation, figureOf(situation.battle, by), targetOf(situation.battle, target)),
  carryOut(play, { by, target, divide = 1 }) {
    const { battle, events } = play;
    const [ours, theirs] = [bodyOf(battle, figureOf(battle, by)), bodyOf(battle, targetOf(battle, target))];
    for (const figure of ours.figures) met.set(battle, figure, `with ${theirs.id}`);
    for (const figure of theirs.figures) met.set(battle, figure, `with ${ours.id}`);
    events.push({ type: "note", words: say("pushes", { name: ours.name, target: theirs.name }) });
    const feet = rollWeight(play, ours, divide) - rollWeight(play, theirs, divide);
    if (feet > 0) giveWay(play, ours, theirs, feet);
    else if (feet < 0) giveWay(play, theirs, ours, -feet);
    else events.push({ type: "note", words: say("tie") });
  },
  offers: ({ battle }, figure) =>
    isAtTheFront(battle, figure)
      ? [{ command: { do: "push", by: figure.id }, label: say("offer"), icon: "people-arrows", aimed: true }]
      : [],
  holdsStep: (situation, figure) =>
    isAtTheFront(situation.battle, figure) &&
    foesInContact(situation.battle, figure).some((foe) => noneOf(refusals(situation, figure, foe))),
};
