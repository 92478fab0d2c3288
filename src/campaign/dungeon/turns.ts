// Exploring, a turn at a time.
import { type Dice, rollDie, TURN_SECONDS } from "../../engine/index.ts";
import { type Light, secondsLeft } from "./light.ts";

/** Six hours, which is short of the leap that counts as a night's sleep. */
export const MOST_TURNS = 36;
const MONSTER_ON = 6;

export interface Delve {
  now: number;
  turns: number;
  /** The party's lights that are shining. */
  lights: readonly Light[];
  wandering: boolean;
  /** Whether anyone's weapon is too long for the ceiling. */
  scraping: boolean;
}

export interface Passage {
  turns: number;
  monster: boolean;
}

function monsterComes(dice: Dice, { wandering, scraping }: Delve): boolean {
  const check = (): boolean => rollDie(dice, "wandering", 6) === MONSTER_ON;
  return wandering && (check() || (scraping && check()));
}

/** Passes the turns, and stops early after one in which a monster comes or the last light dies. */
export function passTurns(dice: Dice, delve: Delve): Passage {
  const lightFor = Math.max(0, ...delve.lights.map((light) => secondsLeft(light, delve.now)));
  for (let turns = 1; ; turns++) {
    const monster = monsterComes(dice, delve);
    const dark = lightFor > 0 && lightFor <= turns * TURN_SECONDS;
    if (monster || dark || turns >= Math.min(delve.turns, MOST_TURNS)) return { turns, monster };
  }
}

/** A move of 5 ft in a round is an inch, and a turn is two moves at 10 ft to the inch. */
const MOVES_IN_TURN = 4;

/** Feet in a turn, from each one's feet in a round. Under a low ceiling that is three quarters, in whole 5 ft. */
export function paceOf(moves: readonly number[], scraping: boolean): number {
  if (moves.length === 0) return 0;
  const slowest = Math.min(...moves);
  return MOVES_IN_TURN * (scraping ? 5 * Math.floor((slowest * 3) / 20) : slowest);
}

/** The world's time in days from 1, and as a clock shows it. */
export function timeOfDay(seconds: number): { day: number; time: string } {
  const days = Math.floor(seconds / 86_400);
  const minutes = Math.floor((seconds - days * 86_400) / 60);
  const digits = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0"));
  return { day: days + 1, time: digits.join(":") };
}
