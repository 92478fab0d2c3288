import {
  alliesBeside,
  type Battle,
  defineRule,
  type Figure,
  formationOf,
  isAfoot,
  isBroken,
  isHelpless,
  modifier,
  nextInRank,
  shieldOf,
  turned,
  voiceOf,
} from "../../engine/index.ts";

const say = voiceOf("shield-wall");

const holdsShield = (figure: Figure): boolean =>
  shieldOf(figure) !== undefined && !isBroken(figure) && !isHelpless(figure);

/** The member on its right hand whose shield covers it. With no map, that is the next in its rank. */
function coverOf(battle: Battle, figure: Figure): Figure | undefined {
  const formation = formationOf(battle, figure);
  if (!formation || !holdsShield(figure)) return undefined;
  const neighbours = figure.place
    ? alliesBeside(battle, figure, turned(formation.facing, 2))
    : [nextInRank(battle, formation, figure)];
  return neighbours.find(
    (other) => other && formationOf(battle, other) === formation && isAfoot(other) && holdsShield(other),
  );
}

/** In a formation, each shield also covers the shield-bearer on its left. */
export const shieldWall = defineRule({
  id: "shield-wall",
  family: "formations",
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
