import * as v from "valibot";
import { type CommandType, DEED, type Figure, figureOf, memoryOf, reader, voiceOf } from "../../engine/index.ts";
import { CLOSE } from "./clinch.ts";
import { isEngaged } from "./maneuvering.ts";

const say = voiceOf(CLOSE);
const orders = memoryOf(CLOSE);
const read = reader({ ...DEED, active: v.boolean() });

export const givesGround = (figure: Figure): boolean =>
  (orders.get(figure, "giveGround") ?? figure.choices?.giveGround) === true;

/** Sets, for this fight, whether the figure steps away from a foe who closes. */
export const giveGround: CommandType<ReturnType<typeof read>> = {
  id: "give-ground",
  read,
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
