import type { Switches } from "./registry.ts";

/** The part of a module that may fail. */
export interface Suspect {
  module: string;
  /** The id of its rule, or of its sequence. */
  rule: string;
  /** What to set in the rule book to be rid of it. */
  remedy: Switches;
}

/** A module's code threw, or answered with something that the engine cannot use. */
export class RuleFault extends Error {
  constructor(
    readonly suspect: Suspect,
    readonly what: string,
    options?: ErrorOptions,
  ) {
    super(`The rule "${suspect.rule}" of the module "${suspect.module}" failed: ${what}`, options);
  }
}

let depth = 0;

/** While a command is carried out, a fault cancels it. At other times, as when a button is drawn, the rule is passed over. */
export function strictly<Value>(work: () => Value): Value {
  depth += 1;
  try {
    return work();
  } finally {
    depth -= 1;
  }
}

export function isStrict(): boolean {
  return depth > 0;
}

const ofTheDriver = new WeakSet<object>();

/** Dice and askers stop a command by throwing, and a rule that is in their way is not to blame. */
export function blameless<Args extends unknown[], Value>(call: (...args: Args) => Value): (...args: Args) => Value {
  return (...args) => {
    try {
      return call(...args);
    } catch (error) {
      if (error instanceof Error) ofTheDriver.add(error);
      throw error;
    }
  };
}

export function isBlameless(error: unknown): boolean {
  return error instanceof Error && ofTheDriver.has(error);
}
