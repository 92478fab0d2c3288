import { defineRule, modifier, oneOf, voiceOf } from "../../engine/index.ts";

const say = voiceOf("range");

const BONUSES = {
  original: { short: 2, medium: 1, long: 0 },
  holmes: { short: 1, medium: 0, long: -1 },
};

/** A near target is easier to hit. */
export const range = defineRule({
  id: "range",
  family: "missiles",
  always: true,
  options: { bands: oneOf("original", "holmes") },
  handlers: ({ bands }) => ({
    toHit: (_situation, { band }) =>
      band ? modifier(BONUSES[bands][band], say("band", { band: { key: `TARGET20.Band.${band}` } })) : [],
  }),
});
