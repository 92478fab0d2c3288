import type { Dice } from "../../src/engine/index.ts";

/** Faces by purpose, each list in the order rolled: `{ attack: [14], damage: [3] }`. */
export type Faces = Record<string, number[]>;

/** Dice that show the given faces, and throw if asked for any other. `unused` lists the purposes with faces left. */
export function scripted(given: Faces = {}): Dice & { unused(): string[] } {
  const left = structuredClone(given);
  return {
    roll(purpose, count, sides) {
      const faces = left[purpose]?.splice(0, count) ?? [];
      if (faces.length < count) throw new Error(`No face was scripted for a d${sides} of ${purpose}.`);
      if (faces.some((face) => face > sides)) throw new Error(`A d${sides} of ${purpose} cannot show ${faces}.`);
      return faces;
    },
    unused: () => Object.keys(left).filter((purpose) => left[purpose].length > 0),
  };
}
