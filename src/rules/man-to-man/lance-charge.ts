import { defineRule, hasStatus, hasTrait, modifier, turnOf, voiceOf } from "../../engine/index.ts";

const say = voiceOf("lance-charge");

/** A rider who charges with a lance deals double damage. */
export const lanceCharge = defineRule({
  id: "lance-charge",
  family: "man-to-man",
  traits: ["lance-charge"],
  handlers: () => ({
    damageTimes({ battle }, { by, target, weapon, kind }) {
      const couched = kind === "melee" && hasTrait(weapon, "lance-charge") && hasStatus(by, "mounted");
      return couched && turnOf(battle, by).charged.includes(target.id) ? modifier(2, say("charge")) : [];
    },
  }),
});
