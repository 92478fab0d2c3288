import { type Outcome, type Tally, withCounted, withOutcome } from "../../../campaign/dungeon/foes.ts";
import { isEqual } from "../../../engine/index.ts";
import { inTurn } from "../in-turn.ts";
import { outcomeOf } from "./outcome.ts";
import { storedFoes } from "./stores.ts";

/** Those kept from encounters that are gone, and those in the ones that are not. */
export function foesNow(): Tally {
  return game.combats.contents.map(outcomeOf).reduce(withOutcome, storedFoes.get());
}

export function keepOutcome(outcome: Outcome): Promise<void> {
  return inTurn(async () => {
    const before = storedFoes.get();
    const after = withOutcome(before, outcome);
    if (!isEqual(before, after)) await storedFoes.set(after);
  });
}

/** They are never offered again. */
export async function countFoes(ids: readonly string[]): Promise<void> {
  if (ids.length > 0) await storedFoes.set(withCounted(storedFoes.get(), ids));
}
