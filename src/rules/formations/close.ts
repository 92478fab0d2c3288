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
  Id,
  Impossible,
  marksOf,
  memoryOf,
  mustBeAble,
  mustBeTimeFor,
  noneOf,
  type Reason,
  reader,
  shift,
  type Situation,
  stepAlong,
  stepOf,
  targetOf,
  voiceOf,
} from "../../engine/index.ts";
import { CLOSE, clinch, clinchedWith } from "./clinch.ts";

const say = voiceOf(CLOSE);
const spent = marksOf(CLOSE);
const orders = memoryOf(CLOSE);
const readClose = reader({ ...DEED, target: v.optional(Id) });
const readGiveGround = reader({ ...DEED, active: v.boolean() });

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

const givesGround = (figure: Figure): boolean =>
  (orders.get(figure, "giveGround") ?? figure.choices?.giveGround) === true;

function* closeRefusals(situation: Situation, by: Figure, target: Figure): Generator<Reason> {
  const names = { name: by.name, target: target.name };
  if (!foesInContact(situation.battle, by).includes(target)) throw new Impossible(say("apart", names));
  yield* mustBeAbleToManeuver(situation, by);
  yield* mustBeAble(by, "routed", "withdrawing");
  if (clinchedWith(situation.battle, by).includes(target)) yield say("already", names);
}

export const close: CommandType<ReturnType<typeof readClose>> = {
  id: "close",
  read: readClose,
  refusals: (situation, { by, target }) =>
    closeRefusals(situation, figureOf(situation.battle, by), targetOf(situation.battle, target)),
  carryOut({ battle, events }, command) {
    const [by, target] = [figureOf(battle, command.by), targetOf(battle, command.target)];
    spendManeuver(battle, by);
    const step = stepAlong(battle, headingTo(battle, by, target));
    const room = !target.place || canShift(battle, [target], step);
    const yields = givesGround(target) && room && noneOf(mustBeAble(target, "prone", "grappled"));
    if (!yields) clinch(by, target);
    else if (target.place) shift(battle, canShift(battle, [target, by], step) ? [target, by] : [target], step);
    events.push({
      type: "note",
      words: say(yields ? "givesGround" : "closes", { name: by.name, target: target.name }),
    });
  },
  offers: ({ battle }, figure) =>
    isEngaged(battle, figure)
      ? [{ command: { do: "close", by: figure.id }, label: say("close"), icon: "compress", aimed: true }]
      : [],
  holdsStep: (situation, figure) =>
    foesInContact(situation.battle, figure).some((foe) => noneOf(closeRefusals(situation, figure, foe))),
};

/** Sets, for this fight, whether the figure steps away from a foe who closes. */
export const giveGround: CommandType<ReturnType<typeof readGiveGround>> = {
  id: "give-ground",
  read: readGiveGround,
  carryOut({ battle }, { by, active }) {
    orders.set(figureOf(battle, by), "giveGround", active);
  },
  offers({ battle }, figure) {
    const active = !givesGround(figure);
    const label = say(active ? "willGiveGround" : "willStand");
    return isEngaged(battle, figure)
      ? [{ command: { do: "give-ground", by: figure.id, active }, label, icon: "shoe-prints" }]
      : [];
  },
};
