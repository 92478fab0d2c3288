import type { CharacterClass } from "../../campaign/characters/definitions.ts";
import { ownHitDiceOf } from "../../campaign/characters/hit-points.ts";
import {
  type Dice,
  type Figure,
  type HitDice,
  parseFormula,
  parseHitDice,
  type Place,
  rollFormula,
  rollHitDice,
} from "../../engine/index.ts";
import { hitDiceOfClass } from "../../rules/shared/hit-dice.ts";
import { cliText } from "../english.ts";
import { known } from "../known.ts";
import { Fault, notOneOf, type ScenarioFigure, type ScenarioSide } from "./format.ts";
import { kitOf } from "./kit.ts";

export function classOf(given: ScenarioFigure): CharacterClass | undefined {
  return known.callings.classes.get(given.class ?? "");
}

function hitDiceOf(given: ScenarioFigure): HitDice {
  const calling = classOf(given);
  if (calling) return ownHitDiceOf(calling, given.level) ?? hitDiceOfClass(calling.fightsAs, given.level);
  return parseHitDice(given.hd ?? "1") ?? { whole: 1, plus: 0 };
}

/** How the figure comes by its hit points. */
export function hitPointsOf(given: ScenarioFigure): (dice: Dice) => number {
  const { hp } = given;
  if (typeof hp === "number") return () => hp;
  const [formula, hitDice] = [parseFormula(hp), hitDiceOf(given)];
  return (dice) => (formula ? Math.max(1, rollFormula(dice, "hp", formula).total) : rollHitDice(dice, hitDice));
}

function placeOf({ at, squares }: ScenarioFigure): Place | null {
  const [width, height] = typeof squares === "number" ? [squares, squares] : squares;
  return at ? { x: at[0], y: at[1], width, height } : null;
}

export function figureFrom(given: ScenarioFigure, field: string, sides: ScenarioSide[], dice: Dice): Figure {
  const own = sides.find(({ id }) => id === given.side);
  const sideIds = (): string[] => sides.map(({ id }) => id);
  if (!own) throw notOneOf(`${field}.side`, given.side, sideIds());
  if (given.class && given.hd) throw new Fault(`${field}.hd`, cliText("classAndHitDice"));
  const hitDice = hitDiceOf(given);
  const hp = hitPointsOf(given)(dice);
  const { id, side, ac, move, size, str, dex, morale, fearless, choices, fantastic, elevation } = given;
  const { holding, band, contacts, turns, memory, effects, magicSave } = given;
  const talents = given.talents ?? classOf(given)?.talents;
  const { kind, undeadRank, needs, regenerates, touch } = given;
  const caused = effects.filter(({ over }) => !over).map(({ status }) => status);
  return {
    ...{ id, side, ac, move, size, hp, fearless, choices, elevation },
    ...structuredClone({ holding, band, contacts, turns, memory, effects }),
    magicSave,
    ...(talents && { talents }),
    ...kitOf(given, field),
    ...(fantastic !== undefined && { fantastic }),
    ...(morale !== undefined && { morale }),
    ...(!given.class && { hitDice, powers: { kind, undeadRank, needs, regenerates, touch } }),
    playerCharacter: own.players && given.class !== undefined && !given.hireling,
    name: given.name ?? id,
    class: classOf(given)?.fightsAs ?? null,
    level: given.class ? given.level : hitDice.whole,
    abilities: given.class ? { str, dex } : {},
    maxHp: given.maxHp ?? hp,
    natural: given.class || given.natural.blows === 0 ? null : given.natural,
    statuses: [...new Set([...given.statuses, ...caused, ...(hp === 0 ? ["down"] : [])])].sort(),
    place: placeOf(given),
    facing: given.facing ?? (own === sides[0] ? "e" : "w"),
  };
}
