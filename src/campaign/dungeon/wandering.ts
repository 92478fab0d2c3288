// Who comes round the corner.
import { type Dice, parseFormula, rollDie, rollFormula } from "../../engine/index.ts";
import { type Reaction, rollReaction } from "./reaction.ts";
import { type Bands, lookUp, rollTotal } from "../rolling.ts";

/** Down to each dungeon level: the monster level for each face of a d6. */
const MATRIX: Bands<readonly number[]> = [
  [1, [1, 1, 1, 1, 2, 3]],
  [2, [1, 1, 2, 2, 3, 4]],
  [4, [1, 2, 3, 3, 4, 5]],
  [7, [2, 3, 4, 4, 5, 6]],
  [10, [3, 4, 5, 5, 6, 6]],
  [11, [4, 5, 6, 6, 6, 6]],
];

/** The monster pack's slugs, from monster level 1 to 6. */
export const WANDERERS: readonly (readonly string[])[] = [
  "kobold goblin orc skeleton bandit giant-rat giant-centipede large-spider stirge",
  "hobgoblin gnoll zombie ghoul berserker brigand warrior giant-lizard",
  "wight swordsman hero giant-ant giant-snake giant-weasel giant-hog gray-ooze",
  "ogre wraith gargoyle werewolf wereboar myrmidon white-ape giant-beetle giant-spider giant-scorpion ochre-jelly",
  "troll minotaur mummy spectre medusa cockatrice manticore weretiger werebear wyvern hydra superhero",
  "hill-giant stone-giant vampire basilisk gorgon chimera black-pudding purple-worm white-dragon black-dragon red-dragon lord",
].map((list) => list.split(" "));

export interface Wanderer {
  /** The monster level, from 1 to 6. */
  level: number;
  slug: string;
  feet: number;
  reaction: Reaction;
}

export function rollWanderer(dice: Dice, dungeonLevel: number): Wanderer {
  const level = lookUp(MATRIX, dungeonLevel)[rollDie(dice, "level", 6) - 1] ?? 1;
  const list = WANDERERS[level - 1] ?? [];
  const slug = list[rollDie(dice, "monster", list.length) - 1] ?? "";
  return { level, slug, feet: 10 * rollTotal(dice, "distance", "2d4"), reaction: rollReaction(dice) };
}

/** At least one. Null if the monster's number appearing is no formula. */
export function rollNumber(dice: Dice, appearing: string): number | null {
  const formula = parseFormula(appearing);
  return formula && Math.max(1, rollFormula(dice, "number", formula).total);
}
