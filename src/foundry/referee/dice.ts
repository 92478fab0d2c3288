import type { Dice } from "../../engine/index.ts";

export interface Thrown {
  purpose: string;
  roll: Roll;
}

class DiceWanted extends Error {
  constructor(
    readonly purpose: string,
    readonly formula: string,
  ) {
    super(formula);
  }
}

function replaying(rolls: readonly Thrown[]): Dice {
  const left = [...rolls];
  return {
    roll(purpose, count, sides) {
      if (count === 0) return [];
      const roll = left.shift()?.roll;
      if (!roll) throw new DiceWanted(purpose, `${count}d${sides}`);
      return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
    },
  };
}

/**
 * Runs the engine on Foundry's dice. The engine cannot wait, and a `Roll` must be waited for; so each time the engine
 * wants dice that have not been rolled, they are rolled and it is run again from the start.
 */
export async function withRolls<Value>(work: (dice: Dice) => Value): Promise<{ value: Value; rolls: Thrown[] }> {
  const rolls: Thrown[] = [];
  for (;;) {
    try {
      return { value: work(replaying(rolls)), rolls };
    } catch (error) {
      if (!(error instanceof DiceWanted)) throw error;
      // A prompt for hand-rolled dice would open on the GM's screen, and hold up everyone.
      const roll = await new Roll(error.formula).evaluate({ allowInteractive: false });
      rolls.push({ purpose: error.purpose, roll });
    }
  }
}
