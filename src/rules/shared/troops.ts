import * as v from "valibot";
import {
  type Battle,
  type Figure,
  figureOf,
  figuresOn,
  findFigure,
  type Formation,
  formationNamed,
  Id,
  Impossible,
  isPlayerCharacter,
  isUp,
  membersOf,
  reader,
  voiceOf,
  type Words,
} from "../../engine/index.ts";

const say = voiceOf("morale");

/** Figures who stand or run together: a side, a formation, or one alone. */
export interface Troop {
  name: string | Words;
  /** Those who are up. */
  figures: Figure[];
  leader: Figure | undefined;
  /** Added to its morale checks. */
  morale: number;
}

export function hasPlayers(battle: Battle, side: string): boolean {
  return figuresOn(battle, side).some(isPlayerCharacter);
}

/** With no modifier of its own, a side has its leader's, or else the average of its figures'. */
export function sideTroop(battle: Battle, id: string): Troop {
  const side = battle.fight?.sides.find((other) => other.id === id);
  const all = figuresOn(battle, id);
  const leader = findFigure(battle, side?.leader);
  const average = Math.round(all.reduce((sum, { morale = 0 }) => sum + morale, 0) / (all.length || 1)) + 0;
  const morale = side?.morale ?? leader?.morale ?? average;
  return { name: say("side", { side: id }), figures: all.filter(isUp), leader, morale };
}

export function formationTroop(battle: Battle, formation: Formation): Troop {
  const side = sideTroop(battle, formation.side);
  return {
    name: formation.name,
    figures: membersOf(battle, formation),
    leader: findFigure(battle, formation.leader ?? undefined) ?? side.leader,
    morale: formation.morale ?? side.morale,
  };
}

export function loneTroop(battle: Battle, figure: Figure): Troop {
  const { leader, morale } = sideTroop(battle, figure.side);
  return { name: figure.name, figures: [figure].filter(isUp), leader, morale: figure.morale ?? morale };
}

/** A command of the GM's that names one troop. */
export const readTroopOrder = reader({
  do: Id,
  side: v.optional(Id),
  formation: v.optional(Id),
  figure: v.optional(Id),
});
export type TroopOrder = ReturnType<typeof readTroopOrder>;

export function troopNamed(battle: Battle, { side, formation, figure }: TroopOrder): Troop {
  if (figure !== undefined) return loneTroop(battle, figureOf(battle, figure));
  if (formation !== undefined) return formationTroop(battle, formationNamed(battle, formation));
  if (side !== undefined) return sideTroop(battle, side);
  throw new Impossible(say("nameOne"));
}
