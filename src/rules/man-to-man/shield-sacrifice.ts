import {
  breakGear,
  canAct,
  chooses,
  damageSpanOf,
  defineRule,
  shieldCarriedBy,
  shieldOf,
  voiceOf,
  yesOrNo,
} from "../../engine/index.ts";

const say = voiceOf("shield-sacrifice");
const SACRIFICE = yesOrNo("sacrificeShield", say("order"), (_situation, figure) => Boolean(shieldCarriedBy(figure)));

/** Once hit, and before damage is rolled, a figure may let its shield be splintered in its place. */
export const shieldSacrifice = defineRule({
  id: "shield-sacrifice",
  family: "man-to-man",
  orders: [SACRIFICE],
  handlers: () => ({
    stopHit(play, attack, { die }) {
      const { by: foe, target: figure } = attack;
      const shield = shieldOf(figure);
      if (!shield || !canAct(figure)) return null;
      const values = { name: figure.name, foe: foe.name, shield: shield.name };
      const gives = chooses(play, SACRIFICE, { figure, foe }, () => ({
        words: say("ask", values),
        odds: play.rules.at.harmless.some((harmless) => harmless(play, attack))
          ? say("noWound")
          : say("odds", { ...damageSpanOf(play, attack, die), name: figure.name, hp: figure.hp }),
      }));
      if (!gives) return null;
      breakGear(figure, shield);
      return say("splinters", values);
    },
  }),
});
