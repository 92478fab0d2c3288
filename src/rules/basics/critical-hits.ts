import { defineRule, voiceOf } from "../../engine/index.ts";

const say = voiceOf("critical-hits");

/** A natural 20 rolls damage twice, with its bonuses each time. */
export const criticalHits = defineRule({
  id: "critical-hits",
  family: "basics",
  handlers: () => ({
    damageAgain: (_situation, _attack, die) => (die === 20 ? say("critical") : null),
  }),
});
