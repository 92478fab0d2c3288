import type { Formation } from "../../engine/index.ts";
import { actorIdOf, isLinked } from "./actors.ts";
import type { Casting } from "./cast.ts";

const OWNER = 3;

export function formationActorOf(formation: Formation, cast: Casting[]): object {
  const { id, name, side, facing, ranks, leader, morale, tortoise } = formation;
  const listing = (member: string | null): string => {
    const casting = cast.find(({ figure }) => figure.id === member);
    return casting && isLinked(casting.given) ? `Actor.${actorIdOf(casting)}` : (member ?? "");
  };
  const player = cast.find(({ figure }) => figure.side === side)?.player;
  return {
    ...{ _id: id, name, type: "formation", img: "systems/target20/assets/icons/figures/formation.svg" },
    ownership: { default: 0, ...(player && { [player]: OWNER }) },
    system: { facing, morale, tortoise, leader: listing(leader), ranks: ranks.map((rank) => rank.map(listing)) },
  };
}
