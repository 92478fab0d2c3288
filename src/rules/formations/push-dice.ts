import { modifier, type Play, sumOf, voiceOf } from "../../engine/index.ts";
import { type DicePool, poolOf } from "../shared/hit-dice.ts";
import type { Troop } from "../shared/troops.ts";

const say = voiceOf("shield-push");

/** To the nearest die, and at least one. The pluses are dropped. */
function divided(pool: DicePool, by: number): DicePool {
  return by > 1 ? { whole: Math.max(1, Math.round((pool.whole + pool.halves / 2) / by)), halves: 0, plus: 0 } : pool;
}

/** A body's weight: the hit dice of all in it. Half dice come last, and each is half a d6, rounded up. */
export function rollWeight({ dice, events }: Play, { name, figures }: Troop, divide: number): number {
  const { whole, halves, plus } = divided(poolOf(figures), divide);
  const faces = dice.roll("push", whole + halves, 6).map((face, index) => (index < whole ? face : Math.ceil(face / 2)));
  const modifiers = [...modifier(plus, say("pluses"))];
  const total = faces.reduce((sum, face) => sum + face, sumOf(modifiers));
  const words = say(divide > 1 ? "rollsDivided" : "rolls", { name, dice: faces.length, divide });
  events.push({ type: "roll", words, faces, modifiers, total, verdict: null, secret: false });
  return total;
}
