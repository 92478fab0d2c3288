import { defineRule, modifier, voiceOf } from "../../engine/index.ts";
import { isHero } from "../shared/capability.ts";

const say = voiceOf("hero-morale");

/** A Hero never checks morale, and those that it leads check at +1. */
export const heroMorale = defineRule({
  id: "hero-morale",
  family: "man-to-man",
  handlers: () => ({
    steadfast: (_situation, figure) => isHero(figure),
    leadership: (_situation, leader) => modifier(isHero(leader) ? 1 : 0, say("led")),
  }),
});
