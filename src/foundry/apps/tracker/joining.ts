// Fights with no map: actors join from the sidebar, with no token.
import { menuEntry } from "../../compat.ts";
import { originalOf } from "../../documents/stand-in.ts";
import { enqueue } from "../../referee/queue.ts";

/** Deletes the actors that were made for these combatants, now that they have left their fight. */
export function dismissStandIns(leavers: readonly Combatant.Implementation[]): void {
  if (!game.user.isActiveGM) return;
  const inUse = new Set(
    [
      ...game.combats.contents.flatMap((combat) => combat.combatants.filter((each) => !leavers.includes(each))),
      ...game.scenes.contents.flatMap((scene) => scene.tokens.contents),
    ].map(({ actorId }) => actorId),
  );
  const ids = leavers.flatMap(({ actorId }) => {
    const actor = game.actors.get(actorId ?? "");
    return actor && originalOf(actor) && !inUse.has(actor.id) ? actor.id : [];
  });
  if (ids.length > 0)
    enqueue(`dismiss-${ids.join().slice(0, 100)}`, async () => {
      await Actor.implementation.deleteDocuments(ids.filter((id) => game.actors.has(id)));
    });
}

export function registerJoining(): void {
  const actorAt = (row: HTMLElement): Actor.Implementation | undefined => game.actors.get(row.dataset.entryId ?? "");
  Hooks.on("getActorContextOptions", (_directory, entries) => {
    entries.push(
      menuEntry({
        label: "TARGET20.Tracker.join",
        icon: "user-plus",
        visible: (row) => game.user.isGM && actorAt(row)?.isFigure() === true,
        run: (row) => {
          const actor = actorAt(row);
          if (actor) void import("./join-fight.ts").then(({ joinFight }) => joinFight(actor));
        },
      }),
    );
  });
}
