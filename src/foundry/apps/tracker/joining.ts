// Fights with no map: actors join from the sidebar, with no token.
import { menuEntry } from "../../compat.ts";
import { enqueue } from "../../referee/queue.ts";
import { say, warn, words } from "../../words.ts";

const STAND_IN = "flags.target20.standsInFor";

/** With no token to keep its wounds apart, each orc in the fight needs an actor of its own. */
async function standInFor(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  const taken = new Set(game.actors.map(({ name }) => name));
  let number = 1;
  while (taken.has(`${actor.name} ${number}`)) number += 1;
  const data = { ...actor.toObject(), _id: null, name: `${actor.name} ${number}` };
  foundry.utils.setProperty(data, STAND_IN, actor.id);
  foundry.utils.setProperty(data, "prototypeToken.actorLink", true);
  return Actor.implementation.create(data);
}

export async function joinFight(actor: Actor.Implementation): Promise<void> {
  const combat = ui.combat.viewed ?? (await Combat.implementation.create({ active: true }));
  if (combat?.combatants.some((combatant) => combatant.actor?.uuid === actor.uuid)) {
    warn(words("Notice.inFightAlready", { name: actor.name }));
    return;
  }
  const joiner = actor.prototypeToken.actorLink ? actor : await standInFor(actor);
  if (!combat || !joiner) return;
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: joiner.id }]);
  ui.notifications.info(foundry.utils.escapeHTML(say("Notice.joined", { name: joiner.name })));
}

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
    return actor && foundry.utils.getProperty(actor._source, STAND_IN) && !inUse.has(actor.id) ? actor.id : [];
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
          if (actor) void joinFight(actor);
        },
      }),
    );
  });
}
