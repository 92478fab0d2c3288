import type { Formula } from "./formula.ts";

/** Where the engine's chance comes from. `purpose` is "attack", "damage", "save" and so on. */
export interface Dice {
  roll(purpose: string, count: number, sides: number): number[];
}

export function rollDie(dice: Dice, purpose: string, sides: number): number {
  return dice.roll(purpose, 1, sides)[0] ?? 0;
}

/** The faces of dice that are taken away are negative. */
export function rollFormula(dice: Dice, purpose: string, formula: Formula): { faces: number[]; total: number } {
  const faces: number[] = [];
  for (const { count, sides, sign } of formula.dice) {
    for (const face of dice.roll(purpose, count, sides)) faces.push(face * sign);
  }
  return { faces, total: faces.reduce((sum, face) => sum + face, formula.plus) };
}

/** From 0 up to 1, by multiplying and shifting. */
function stirred(counter: number): number {
  let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Repeatable dice: a counter, stirred. */
export function seededDice(seed: number): Dice {
  let counter = seed | 0;
  return {
    roll(_purpose, count, sides) {
      const faces = new Array<number>(count);
      for (let die = 0; die < count; die++) {
        counter = (counter + 0x9e3779b9) | 0;
        faces[die] = Math.floor(stirred(counter) * sides) + 1;
      }
      return faces;
    },
  };
}
