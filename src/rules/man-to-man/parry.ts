import {
  type BlowEvent,
  blowsLeftFor,
  breakGear,
  chooses,
  defineRule,
  dropGear,
  facesHitting,
  modifier,
  orderGiven,
  spendBlow,
  strikeBack,
  sumOf,
  TARGET,
  voiceOf,
  weaponInHand,
  yesOrNo,
} from "../../engine/index.ts";
import { guardAgainst, weightOver } from "./parrying.ts";

const say = voiceOf("parry");
const PARRY = yesOrNo("parry", say("order"), (_situation, { weapons }) => weapons.some(({ melee }) => melee));
const PARRIED = modifier(-4, say("parried"));

const isParried = ({ modifiers }: BlowEvent): boolean => modifiers.some(({ reason }) => reason.rule === "parry");

/** A figure gives up a blow to put a foe's at -4. A heavier weapon may break its own, and a lighter strikes back. */
export const parry = defineRule({
  id: "parry",
  family: "man-to-man",
  orders: [PARRY],
  handlers: () => ({
    foreseen: (situation, attack) =>
      orderGiven(attack.target, PARRY) === "always" && guardAgainst(situation, attack) ? PARRIED : [],
    beforeBlow(play, attack, odds) {
      const { by: foe, target: figure } = attack;
      const guard = guardAgainst(play, attack);
      if (!guard) return [];
      const values = { name: figure.name, foe: foe.name, weapon: guard.weapon?.name ?? "" };
      const parries = chooses(play, PARRY, { figure, foe }, () => ({
        words: say("ask", values),
        odds: say("odds", {
          open: 5 * facesHitting(odds),
          parried: 5 * facesHitting(odds, PARRIED),
          blows: blowsLeftFor(play, guard),
        }),
      }));
      if (!parries) return [];
      spendBlow(play, guard);
      play.events.push({ type: "note", words: say("parries", values) });
      return PARRIED;
    },
    stopHit(_play, attack, blow) {
      const weapon = weaponInHand(attack.target);
      const barely = blow.die + sumOf(blow.modifiers) + sumOf(blow.armour) === TARGET;
      if (!weapon || !isParried(blow) || !barely || weightOver(attack) <= 0) return null;
      (weapon.magic > 0 ? dropGear : breakGear)(attack.target, weapon);
      return say(weapon.state, { name: attack.target.name, weapon: weapon.name });
    },
    afterBlow(play, attack, blow) {
      if (!blow.hit && isParried(blow) && weightOver(attack) > 0)
        strikeBack(play, attack.target, attack.by, say("back"));
    },
  }),
});
