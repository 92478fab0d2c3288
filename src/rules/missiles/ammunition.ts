import { defineRule, type Intent, type Stack, voiceOf } from "../../engine/index.ts";

const say = voiceOf("ammunition");

function kindShot({ weapon, kind }: Intent): string | null {
  return kind === "missile" ? (weapon?.ammunition ?? null) : null;
}

/** The stack that the archer has chosen or, when that is empty, the first that fits. */
function stackFor(attack: Intent): Stack | undefined {
  const kind = kindShot(attack);
  if (kind === null) return undefined;
  const stacks = attack.by.ammunition.filter(({ kinds, quantity }) => quantity > 0 && kinds.includes(kind));
  return stacks.find(({ id }) => id === attack.weapon?.stack) ?? stacks[0];
}

/** Each shot spends an arrow, a quarrel or a stone. */
export const ammunition = defineRule({
  id: "ammunition",
  family: "missiles",
  handlers: () => ({
    refuseAttack: (_situation, attack) =>
      kindShot(attack) === null || stackFor(attack)
        ? null
        : [say("none", { name: attack.by.name, weapon: attack.weapon?.name ?? "" })],
    afterAttack({ events }, attack) {
      const stack = stackFor(attack);
      if (!stack) return;
      stack.quantity -= 1;
      events.push({ type: "note", words: say("left", { stack: stack.name, left: stack.quantity }) });
    },
  }),
});
