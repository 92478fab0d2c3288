// Spells that end as the world's clock runs on, or when their status is taken off by hand.
import { hasLapsed } from "../../engine/index.ts";
import { findMember } from "../battle/member.ts";
import { rosterAround } from "../battle/roster.ts";
import { isGameReady } from "../compat.ts";
import { effectIdOf } from "../statuses.ts";
import { isRefereeBusy } from "./busy.ts";
import { attend } from "./desk.ts";
import { DONE } from "./protocol.ts";

/** A token on some other scene waits until that is opened, as its actor would have to be built first. */
function figureIds(): string[] {
  const scenes = new Set([game.scenes.active, canvas.scene, ...game.combats.map(({ scene }) => scene)]);
  const tokens = [...scenes].flatMap((scene) => scene?.tokens.contents ?? []);
  return [...tokens, ...game.actors.contents].map(({ uuid }) => uuid);
}

function isDue(id: string): boolean {
  return hasLapsed(findMember(id)?.actor.system.effects ?? [], game.time.worldTime);
}

function endWhatIsDue(): void {
  if (!isGameReady() || !game.user.isActiveGM || !figureIds().some(isDue)) return;
  attend(foundry.utils.randomID(), async ({ conduct }) => {
    // One command sees to a whole scene, so each is looked at afresh.
    for (const id of figureIds()) {
      if (!isDue(id)) continue;
      const roster = rosterAround(id);
      const ours = [...roster.members.values()].some((member) => member.actor.hasPlayerOwner && isDue(member.id));
      const sender = { id: foundry.utils.randomID(), user: game.user };
      await conduct(
        roster,
        { do: "lapse" },
        { sender, audience: ours ? "public" : "gm", enforcement: "enforce", named: [] },
      );
    }
    return DONE;
  });
}

/** Or else the status, when next set by hand, would take up the old spell's end. */
function forgetCause(actor: unknown): void {
  if (!(actor instanceof Actor.implementation) || !actor.isFigure()) return;
  const { effects } = actor.system;
  const kept = effects.filter(({ status, over }) => over || actor.statuses.has(effectIdOf(status)));
  if (kept.length < effects.length) void actor.update({ system: { effects: kept } });
}

export function registerLapsing(): void {
  for (const hook of ["updateWorldTime", "canvasReady", "ready"] as const) Hooks.on(hook, () => endWhatIsDue());
  Hooks.on("deleteActiveEffect", ({ parent }, _options, userId) => {
    if (userId === game.user.id && !isRefereeBusy()) forgetCause(parent);
  });
}
