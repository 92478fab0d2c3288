import type { Battle, Figure, Formation } from "../../engine/index.ts";
import { findMember, type Member } from "./member.ts";

export type FormationActor = Actor.OfType<"formation">;

export function formationActors(): FormationActor[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  return actors.filter((actor) => actor.isFormation());
}

/** How a formation lists a figure: by its actor if it has that to itself, which holds in every scene and fight. */
export function listingOf({ id, actor, token }: Member): string {
  const twins = token?.parent?.tokens.filter(({ actorId, actorLink }) => actorLink && actorId === actor.id) ?? [];
  return actor.isToken || twins.length > 1 ? id : actor.uuid;
}

/** The side of most of them. */
function sideAmong(figures: Figure[]): string {
  const strength = ({ side }: Figure): number => figures.filter((figure) => figure.side === side).length;
  return figures.toSorted((a, b) => strength(b) - strength(a))[0]?.side ?? "";
}

/** Every formation of the world, with its members given as the figures of this battle where they are in it. */
export function formationsAmong(members: Member[], figures: Figure[]): Pick<Battle, "formations" | "elsewhere"> {
  const actors = formationActors();
  if (actors.length === 0) return {};
  const ids = new Map(members.toReversed().flatMap(({ id, actor }) => [[actor.uuid, id] as const, [id, id] as const]));
  const idOf = (listing: string): string | null => (listing === "" ? null : (ids.get(listing) ?? listing));
  const formations = actors.map(({ id, name, system }): Formation => {
    const listed = new Set(system.members.map(idOf));
    const { facing, morale, tortoise } = system;
    return {
      ...{ id: id ?? "", name, facing, morale, tortoise, leader: idOf(system.leader) },
      side: sideAmong(figures.filter((figure) => listed.has(figure.id))),
      ranks: system.ranks.map((rank) => rank.map(idOf)),
    };
  });
  const absent = actors.flatMap(({ system }) => system.members).filter((listing) => !ids.has(listing));
  return { formations, elsewhere: absent.flatMap((id) => findMember(id) ?? []).map(({ id, name }) => ({ id, name })) };
}

/** The others of every formation that lists a figure. */
export function fellowsOf(member: Member): (Member | null)[] {
  return formationActors()
    .filter(({ system }) => system.members.includes(listingOf(member)))
    .flatMap(({ system }) => system.members.map(findMember));
}
