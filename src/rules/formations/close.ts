import * as v from "valibot";
import {
  canShift,
  chooses,
  type CommandType,
  DEED,
  type Figure,
  figureOf,
  foesInContact,
  headingTo,
  Id,
  Impossible,
  mustBeAble,
  noneOf,
  type Reason,
  reader,
  shift,
  type Situation,
  stepAlong,
  targetOf,
  voiceOf,
} from "../../engine/index.ts";
import { CLOSE, clinch, clinchedWith } from "./clinch.ts";
import { GIVE_GROUND } from "./give-ground.ts";
import { isEngaged, mustBeAbleToManeuver, spendManeuver } from "./maneuvering.ts";

const say = voiceOf(CLOSE);
const readClose = reader({ ...DEED, target: v.optional(Id) });

function* closeRefusals(situation: Situation, by: Figure, target: Figure): Generator<Reason> {
  const names = { name: by.name, target: target.name };
  if (!foesInContact(situation.battle, by).includes(target)) throw new Impossible(say("apart", names));
  yield* mustBeAbleToManeuver(situation, by);
  yield* mustBeAble(by, "routed", "withdrawing");
  if (clinchedWith(situation.battle, by).includes(target)) yield say("already", names);
}

/** A foe who gives ground steps straight back if it can, and the figure takes its square. */
export const close: CommandType<ReturnType<typeof readClose>> = {
  id: "close",
  read: readClose,
  refusals: (situation, { by, target }) =>
    closeRefusals(situation, figureOf(situation.battle, by), targetOf(situation.battle, target)),
  carryOut(play, command) {
    const { battle, events } = play;
    const [by, target] = [figureOf(battle, command.by), targetOf(battle, command.target)];
    spendManeuver(battle, by);
    const step = stepAlong(battle, headingTo(battle, by, target));
    const room = !target.place || canShift(battle, [target], step);
    const names = { name: by.name, target: target.name };
    const yields =
      room &&
      noneOf(mustBeAble(target, "prone", "grappled")) &&
      chooses(play, GIVE_GROUND, { figure: target, foe: by }, () => ({ words: say("ask", names), odds: say("odds") }));
    if (!yields) clinch(by, target);
    else if (target.place) shift(battle, canShift(battle, [target, by], step) ? [target, by] : [target], step);
    events.push({
      type: "note",
      words: say(yields ? "givesGround" : "closes", names),
    });
  },
  offers: ({ battle }, figure) =>
    isEngaged(battle, figure)
      ? [{ command: { do: "close", by: figure.id }, label: say("close"), icon: "compress", aimed: true }]
      : [],
  holdsStep: (situation, figure) =>
    foesInContact(situation.battle, figure).some((foe) => noneOf(closeRefusals(situation, figure, foe))),
};
