import { defineRule, turnOf, voiceOf } from "../../engine/index.ts";

const say = voiceOf("stand-to-shoot");
const STANDING_DEEDS = ["missile", "reload", "cast"];

/** A figure that has moved this round cannot shoot, throw, reload or cast. */
export const standToShoot = defineRule({
  id: "stand-to-shoot",
  family: "round",
  handlers: () => ({
    *refuseDeed({ battle }, figure, deed) {
      if (STANDING_DEEDS.includes(deed) && turnOf(battle, figure).moved) yield say("moved", { name: figure.name });
    },
  }),
});
