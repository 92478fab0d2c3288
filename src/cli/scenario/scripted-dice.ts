import type { Dice } from "../../engine/index.ts";
import { cliText } from "../english.ts";
import { Fault } from "./format.ts";

/** The faces that a step gives, and after them those of a generator. */
export class ScriptedDice implements Dice {
  /** How many came from the generator. */
  extra = 0;
  readonly #faces: Map<string, number[]>;

  constructor(
    given: Record<string, number[]>,
    private readonly generator: Dice,
    private readonly field: string,
  ) {
    this.#faces = new Map(Object.entries(structuredClone(given)));
  }

  get unused(): number {
    return [...this.#faces.values()].flat().length;
  }

  roll(purpose: string, count: number, sides: number): number[] {
    const faces = this.#faces.get(purpose)?.splice(0, count) ?? [];
    const face = faces.find((given) => given > sides);
    if (face !== undefined) throw new Fault(`${this.field}.${purpose}`, cliText("noSuchFace", { face, sides }));
    this.extra += count - faces.length;
    return [...faces, ...this.generator.roll(purpose, count - faces.length, sides)];
  }
}
