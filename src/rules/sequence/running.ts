import { defineRule, dropGear, shieldOf, voiceOf, weaponInHand } from "../../engine/index.ts";

const say = voiceOf("running");

/** A figure may run twice its move, and drops what it holds where it sets off. */
export const running = defineRule({
  id: "running",
  family: "round",
  handlers: () => ({
    run: () => 2,
    beforeMove({ events }, { figure, runs }) {
      for (const item of runs ? [weaponInHand(figure), shieldOf(figure)] : []) {
        if (!item) continue;
        dropGear(figure, item);
        events.push({ type: "note", words: say("drops", { name: figure.name, item: item.name }) });
      }
    },
  }),
});
