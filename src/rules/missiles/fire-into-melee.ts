import {
  type Attack,
  defineRule,
  FACES,
  hitsOn,
  type Modifier,
  modifier,
  oddsOf,
  oneOf,
  strayHit,
  voiceOf,
} from "../../engine/index.ts";
import { matrixStepOf } from "../shared/matrix-steps.ts";
import { questionsOn, STATEMENTS } from "./friendly-fire/form.ts";
import { isIntoMelee } from "./friendly-fire/melee.ts";
import { aimIn, type Risk, riskOf, wordsFor } from "./friendly-fire/risk.ts";

const say = voiceOf("fire-into-melee");
const BY_HAND = [0, 2, 4, 6, 8, 10, 12, 14, 16].map((value) => ({ value, label: say("figure", { number: value }) }));

/** A shot into melee takes the friendly fire number off its roll. A miss on that number or under hits a friend. */
export const fireIntoMelee = defineRule({
  id: "fire-into-melee",
  family: "missiles",
  options: { allow: oneOf("short", "any", "never"), modifiers: oneOf(false, true), steps: oneOf(false, true) },
  handlers: ({ allow, modifiers, steps }) => {
    const strays = ({ number }: Risk, { by }: Attack, toHit: Modifier[], die: number): boolean =>
      die + (modifiers ? aimIn(toHit) : 0) + (steps ? matrixStepOf(by) : 0) <= number;
    return {
      refuseTarget({ battle }, attack) {
        const barred = allow === "never" || (allow === "short" && !attack.thrown && attack.band !== "short");
        return barred && isIntoMelee(battle, attack) ? [say(`only.${allow}`, { target: attack.target.name })] : null;
      },
      toHit: ({ battle }, attack) => modifier(-(riskOf(battle, attack)?.number ?? 0), say("penalty")),
      afterBlow(play, attack, { hit, die, modifiers: toHit }) {
        const risk = hit || attack.free ? null : riskOf(play.battle, attack);
        if (!risk || !strays(risk, attack, toHit, die)) return;
        const [first, second = first] = risk.melee.friends;
        const friend = die % 2 === 1 ? first : second;
        if (friend) strayHit(play, attack, friend, say("strays", { friend: friend.name }));
      },
      *hazards(situation, attack) {
        const risk = riskOf(situation.battle, attack);
        if (!risk) return;
        const { number, working, melee } = risk;
        const odds = oddsOf(situation, attack);
        const faces = FACES.filter((face) => !hitsOn(odds, face) && strays(risk, attack, odds.modifiers, face)).length;
        yield { words: wordsFor(risk), number, working, figures: melee.friends.map(({ id }) => id), faces };
      },
      circumstances({ battle }, attack) {
        const risk = riskOf(battle, attack);
        if (!risk) return [];
        return [
          wordsFor(risk),
          ...(risk.measured ? [] : [say("assumed", { case: say(`answer.case.${risk.melee.case}`) })]),
        ];
      },
      statements: [...STATEMENTS, "friendlyFire"],
      *questions({ battle }, attack) {
        const risk = riskOf(battle, attack);
        if (!risk) return;
        if (!risk.measured) yield* questionsOn(battle, attack, risk.melee);
        yield { id: "friendlyFire", label: say("ask.number"), choices: BY_HAND, value: risk.number, gmOnly: true };
      },
    };
  },
});
