import type { Dice } from "../../engine/index.ts";
import type { Abilities } from "./abilities.ts";

export interface Rolled {
  abilities: Abilities;
  gold: number;
  /** The faces of the hit dice, which are rolled before the class is chosen, so that choosing rolls nothing again. */
  faces: number[];
}

export function rollTotal(dice: Dice, purpose: string, count: number): number {
  return dice.roll(purpose, count, 6).reduce((sum, face) => sum + face, 0);
}

/** 3d6 in order. `hitDice` is the most that any class starts with. */
export function rollCharacter(dice: Dice, hitDice: number): Rolled {
  const score = (): number => rollTotal(dice, "ability", 3);
  return {
    abilities: { str: score(), int: score(), wis: score(), dex: score(), con: score(), cha: score() },
    faces: dice.roll("hp", hitDice, 6),
    gold: rollTotal(dice, "gold", 3) * 10,
  };
}
