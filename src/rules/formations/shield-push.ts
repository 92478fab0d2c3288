import {
  type Battle,
  defineRule,
  type Figure,
  figuresWho,
  foesInContact,
  hasStatus,
  isBroken,
  isUp,
  memoryOf,
  oneOf,
  setStatus,
  voiceOf,
} from "../../engine/index.ts";
import { forgetGroundLost, groundLostBy } from "../shared/ground-lost.ts";
import { MANEUVER } from "../shared/maneuver.ts";
import { rally } from "../shared/rally.ts";
import { type Body, bodyOf } from "./bodies.ts";
import { push } from "./push.ts";

const say = voiceOf("shield-push");
const memory = memoryOf("shield-push");

const isWithdrawing = (figure: Figure): boolean => isUp(figure) && hasStatus(figure, "withdrawing");
const withdrawing = figuresWho(isWithdrawing);

function withdrawingBodies(battle: Battle): Body[] {
  const bodies = new Map<Figure, Body>();
  for (const figure of withdrawing(battle)) {
    const body = bodies.get(figure) ?? bodyOf(battle, figure);
    for (const member of body.figures) bodies.set(member, body);
  }
  return [...new Set(bodies.values())].map((body) => ({ ...body, figures: body.figures.filter(isWithdrawing) }));
}

/** Bodies push after the melee. One that breaks and withdraws forms again in the round after it has got clear. */
export const shieldPush = defineRule({
  id: "shield-push",
  family: "formations",
  options: { move: oneOf("holmes", "full") },
  commands: [push, rally],
  handlers: () => ({
    phases: [MANEUVER],
    afterCommand({ battle }, changed) {
      for (const { figure, was } of changed) if (isBroken(was) && !isBroken(figure)) forgetGroundLost(figure);
      for (const { figures } of withdrawingBodies(battle)) {
        if (figures.some((figure) => foesInContact(battle, figure).length > 0)) continue;
        for (const figure of figures) memory.set(figure, "clear", true);
      }
    },
    roundStart({ battle, events }) {
      for (const { name, figures } of withdrawingBodies(battle)) {
        if (!figures.every((figure) => memory.get(figure, "clear"))) continue;
        for (const figure of figures) setStatus(figure, "withdrawing", false);
        events.push({ type: "note", words: say("reforms", { name }) });
      }
    },
    *badges(_situation, figure) {
      const feet = groundLostBy([figure]);
      if (feet > 0) yield say("badge", { feet });
    },
  }),
});
