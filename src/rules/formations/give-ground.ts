import * as v from "valibot";
import {
  type CommandType,
  DEED,
  fightOrders,
  figureOf,
  orderGiven,
  reader,
  voiceOf,
  yesOrNo,
} from "../../engine/index.ts";
import { CLOSE } from "./clinch.ts";
import { isEngaged } from "./maneuvering.ts";

const say = voiceOf(CLOSE);
const read = reader({ ...DEED, active: v.boolean() });

export const GIVE_GROUND = yesOrNo("giveGround", say("order"));

/** Sets, for this fight, whether the figure steps away from a foe who closes. */
export const giveGround: CommandType<ReturnType<typeof read>> = {
  id: "give-ground",
  read,
  carryOut({ battle }, { by, active }) {
    fightOrders.set(figureOf(battle, by), GIVE_GROUND.id, active ? "always" : "never");
  },
  offers({ battle }, figure) {
    const active = orderGiven(figure, GIVE_GROUND) !== "always";
    const label = say(active ? "willGiveGround" : "willStand");
    return isEngaged(battle, figure)
      ? [{ command: { do: "give-ground", by: figure.id, active }, label, icon: "shoe-prints" }]
      : [];
  },
};
