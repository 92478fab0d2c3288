import {
  type Battle,
  defineRule,
  type Figure,
  formationOf,
  isAfoot,
  isBroken,
  layoutOf,
  membersOf,
  modifier,
  shieldOf,
  standsBeside,
  turned,
  voiceOf,
} from "../../engine/index.ts";

const say = voiceOf("shield-wall");

const holdsShield = (figure: Figure): boolean => shieldOf(figure) !== undefined && !isBroken(figure);

/** The member on its right hand whose shield covers it. With no map, that is the next in its rank. */
function coverOf(battle: Battle, figure: Figure): Figure | undefined {
  const formation = formationOf(battle, figure);
  if (!formation || !holdsShield(figure)) return undefined;
  const neighbours =
    battle.map && figure.place
      ? membersOf(battle, formation).filter(
          (other) => other !== figure && standsBeside(battle, figure, other, turned(formation.facing, 2)),
        )
      : layoutOf(battle, formation).flatMap((rank) => rank.filter((_, file) => rank[file - 1] === figure));
  return neighbours.find((other) => other && isAfoot(other) && holdsShield(other)) ?? undefined;
}

/** In a formation, each shield also covers the shield-bearer on its left. */
export const shieldWall = defineRule({
  id: "shield-wall",
  handlers: () => ({
    armourClass: ({ battle }, figure) => (coverOf(battle, figure) ? modifier(-1, say("covered")) : []),
    badges: ({ battle }, figure) => (coverOf(battle, figure) ? [say("covered")] : []),
    *links({ battle }, figure) {
      const cover = coverOf(battle, figure);
      if (!cover) return;
      yield {
        from: figure.id,
        to: cover.id,
        kind: "cover",
        words: say("locked", { name: figure.name, cover: cover.name }),
      };
    },
  }),
});
