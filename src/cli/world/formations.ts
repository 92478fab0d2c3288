import type { Formation } from "../../engine/index.ts";
import { actorIdOf, type Casting, isLinked } from "./actors.ts";
import { idFor } from "./ids.ts";

const OWNER = 3;

/** The id by which the system knows a scenario's figure. */
export function figureUuidOf(id: string | null | undefined, cast: Casting[]): string {
  const figure = cast.find((casting) => casting.figure.id === id)?.figure;
  if (!figure) return "";
  if (figure.place) return `Scene.${idFor("scene")}.Token.${idFor("token", figure.id)}`;
  return `Combat.${idFor("combat")}.Combatant.${idFor("combatant", figure.id)}`;
}

export function formationActorOf(
  { id, name, side, facing, ranks, leader, morale }: Formation,
  cast: Casting[],
): object {
  const listing = (member: string | null): string => {
    const casting = cast.find(({ figure }) => figure.id === member);
    return casting && isLinked(casting.given) ? `Actor.${actorIdOf(casting)}` : figureUuidOf(member, cast);
  };
  const player = cast.find(({ figure }) => figure.side === side)?.player;
  return {
    ...{
      _id: idFor("formation", id),
      name,
      type: "formation",
      img: "systems/target20/assets/icons/figures/formation.svg",
    },
    ownership: { default: 0, ...(player && { [player]: OWNER }) },
    system: { facing, morale, leader: listing(leader), ranks: ranks.map((rank) => rank.map(listing)) },
  };
}
