import { defineRule, hasTrait, voiceOf } from "../../engine/index.ts";
import { MANEUVER } from "../shared/maneuver.ts";
import { CLOSE, clinchedWith, settleClinches } from "./clinch.ts";
import { close } from "./close.ts";
import { GIVE_GROUND } from "./give-ground.ts";
import { stepBack } from "./step-back.ts";

const say = voiceOf(CLOSE);

/** Two figures who stand toe to toe fight each other with short weapons or natural attacks, until they part. */
export const closeQuarters = defineRule({
  id: CLOSE,
  family: "formations",
  traits: ["short"],
  statuses: [CLOSE],
  commands: [close, stepBack],
  orders: [GIVE_GROUND],
  handlers: () => ({
    phases: [MANEUVER],
    *refuseTarget({ battle }, { by, target, weapon }) {
      if (!weapon || hasTrait(weapon, "short") || !clinchedWith(battle, by).includes(target)) return;
      yield say("tooLong", { weapon: weapon.name, target: target.name });
    },
    afterCommand: ({ battle }) => settleClinches(battle),
    *weaponNotes({ battle }, figure, weapon) {
      for (const foe of hasTrait(weapon, "short") || !weapon.melee ? [] : clinchedWith(battle, figure)) {
        yield { words: say("tooLong", { weapon: weapon.name, target: foe.name }), level: "hinders" };
      }
    },
    links: ({ battle }, figure) =>
      clinchedWith(battle, figure).map(({ id, name }) => ({
        from: figure.id,
        to: id,
        kind: "grip",
        words: say("locked", { name: figure.name, target: name }),
      })),
  }),
});
