import { armourClassOf, defineRule, hasTrait, voiceOf } from "../../engine/index.ts";

const say = voiceOf("poleaxe-pierce");
const PIERCED = 7;

/** Against a poleaxe no AC is better than 7, shield and all. */
export const poleaxePierce = defineRule({
  id: "poleaxe-pierce",
  family: "man-to-man",
  traits: ["pierce"],
  handlers: () => ({
    armourInstead: (situation, { weapon, target }) =>
      hasTrait(weapon, "pierce") && armourClassOf(situation, target) < PIERCED
        ? { value: PIERCED, reason: say("pierced") }
        : null,
  }),
});
