import { STATUSES } from "../../engine/index.ts";
import { memberOf } from "../battle/member.ts";
import { registry } from "../rulebook.ts";
import { effectIdOf } from "../statuses.ts";
import { enqueue } from "./queue.ts";

const PASSING = ["readied", "surprised", "routed", "withdrawing"];
const LASTING: string[] = STATUSES.filter((status) => !PASSING.includes(status));

/** No one stays surprised, routed or at close quarters once the fight is over. */
export function endStatuses(combat: Combat.Implementation): void {
  const passing = registry.statuses.filter((status) => !LASTING.includes(status)).map(effectIdOf);
  enqueue(`end-${combat.id ?? ""}`, async () => {
    for (const { actor } of combat.combatants.contents.flatMap((combatant) => memberOf(combatant) ?? [])) {
      for (const status of passing)
        if (actor.statuses.has(status)) await actor.toggleStatusEffect(status, { active: false });
    }
  });
}
