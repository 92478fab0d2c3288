import type { Outcome } from "../../../campaign/dungeon/foes.ts";
import { figureFrom } from "../../battle/figure.ts";
import { type Member, memberOf } from "../../battle/member.ts";
import { sideOf } from "../../battle/sides.ts";
import { SCRATCH_FIGHT } from "../self-test/ids.ts";
import { isInParty } from "./members.ts";

const OVERCOME = ["down", "routed", "turned", "stone", "asleep", "held", "paralysed", "charmed"];

/** A stand-in is "Orc 3", and goes by the name of what it stands in for. */
function kindOf({ actor }: Member): string {
  const original = foundry.utils.getProperty(actor._source, "flags.target20.standsInFor");
  return (game.actors.get(String(original)) ?? actor).name;
}

/** How the party's foes stand in an encounter. The self-test's are worth nothing. */
export function outcomeOf(combat: Combat.Implementation): Outcome {
  const combatants = combat.id === SCRATCH_FIGHT ? [] : combat.combatants.contents;
  const members = combatants.flatMap((combatant) => memberOf(combatant) ?? []);
  const ours = members.filter(({ actor }) => isInParty(actor));
  // A charmed member among the foes does not make them friends.
  const friendly = new Set(["party", ...ours.map(sideOf).filter((side) => side !== "foes")]);
  const foes = members
    .filter((member) => !ours.includes(member) && !friendly.has(sideOf(member)))
    .map((member) => {
      const { id, level, statuses } = figureFrom(member, null);
      return { id, name: kindOf(member), dice: level, overcome: statuses.some((status) => OVERCOME.includes(status)) };
    });
  return { fight: combat.id ?? "", foes };
}
