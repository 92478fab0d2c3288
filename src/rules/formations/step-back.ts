import * as v from "valibot";
import {
  type Battle,
  canShift,
  type CommandType,
  DEED,
  type Figure,
  figureOf,
  foesInContact,
  headingTo,
  Impossible,
  noneOf,
  part,
  type Point,
  reader,
  type Reason,
  setStatus,
  shift,
  shiftsWithin,
  type Situation,
  Spot,
  voiceOf,
} from "../../engine/index.ts";
import { CLOSE, clinchedWith } from "./clinch.ts";
import { isEngaged, mustBeAbleToManeuver, spendManeuver } from "./maneuvering.ts";

const say = voiceOf(CLOSE);
const read = reader({ ...DEED, to: v.optional(Spot) });

/** To the square named, or else to the free one that is straightest away from its foe. */
function stepFor(battle: Battle, figure: Figure, to?: Point): Point | undefined {
  const [foe] = [...clinchedWith(battle, figure), ...foesInContact(battle, figure)];
  const { place } = figure;
  if (!place) return undefined;
  const wanted = to && { x: to.x - place.x, y: to.y - place.y };
  const shifts = shiftsWithin(battle, 5, wanted ?? (foe ? headingTo(battle, foe, figure) : { x: 0, y: 1 }));
  const isWanted = ({ x, y }: Point): boolean => !wanted || Math.hypot(x - wanted.x, y - wanted.y) < 0.5;
  return shifts.find((step) => isWanted(step) && canShift(battle, [figure], step));
}

function* refusals(situation: Situation, figure: Figure, to?: Point): Generator<Reason> {
  yield* mustBeAbleToManeuver(situation, figure);
  if (!isEngaged(situation.battle, figure)) yield say("noFoe", { name: figure.name });
  if (figure.place && !stepFor(situation.battle, figure, to))
    throw new Impossible(say(to ? "notThere" : "noRoom", { name: figure.name }));
}

/** A step of 5 ft, which ends close quarters even if the two stay in contact. With no map it ends contact. */
export const stepBack: CommandType<ReturnType<typeof read>> = {
  id: "step-back",
  read,
  refusals: (situation, { by, to }) => refusals(situation, figureOf(situation.battle, by), to),
  carryOut({ battle, events }, { by, to }) {
    const figure = figureOf(battle, by);
    const step = stepFor(battle, figure, to);
    spendManeuver(battle, figure);
    setStatus(figure, CLOSE, false);
    if (step) shift(battle, [figure], step);
    else part(battle, figure);
    events.push({ type: "note", words: say("stepsBack", { name: figure.name }) });
  },
  offers: ({ battle }, figure) =>
    isEngaged(battle, figure)
      ? [{ command: { do: "step-back", by: figure.id }, label: say("stepBack"), icon: "expand" }]
      : [],
  holdsStep: (situation, figure) =>
    noneOf(mustBeAbleToManeuver(situation, figure)) &&
    isEngaged(situation.battle, figure) &&
    (!figure.place || stepFor(situation.battle, figure) !== undefined),
};
