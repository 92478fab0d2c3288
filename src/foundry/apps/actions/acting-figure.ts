import { combatOf, figureIdOf } from "../../battle/member.ts";

export function selectedTokens(): TokenDocument.Implementation[] {
  return canvas.ready ? (canvas.tokens?.controlled.map(({ document }) => document) ?? []) : [];
}

/** Which figure acts when an actor's sheet or macro is used: its selected token, else the one that is in a fight. */
export function actingFigureOf(actor: Actor.Implementation): string {
  if (actor.token) return actor.token.uuid;
  const own = <Holder extends { actor?: Actor.Implementation | null }>(holders: Holder[]): Holder[] =>
    holders.filter((holder) => holder.actor?.uuid === actor.uuid);
  const [selected] = own(selectedTokens());
  const [placed] = own(actor.getActiveTokens(true, true));
  // A fight on a scene that the party has left does not count while it has a token in view.
  const fighting = own(game.combats.contents.flatMap((combat) => combat.combatants.contents))
    .filter(({ token }) => !placed || !token || token.parent === placed.parent)
    .map(figureIdOf);
  // An encounter with no map takes the actor itself, whatever token it has left standing in a scene.
  if (selected && (combatOf(selected.uuid) || fighting.length === 0)) return selected.uuid;
  return fighting.find((id) => combatOf(id)?.started) ?? fighting[0] ?? placed?.uuid ?? actor.uuid;
}
