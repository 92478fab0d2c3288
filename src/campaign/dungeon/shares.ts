// Sharing out experience and coins.
import { type Coin, inCopper, type Purse, worthOf } from "../characters/coins.ts";
import { withBonus } from "../characters/levels.ts";
import { totalOf } from "../rolling.ts";

export interface Spoils {
  /** Experience for foes overcome. */
  foes: number;
  coins: Purse;
  /** The worth of gems and jewellery, in gold pieces. */
  valuables: number;
  other: number;
}

export interface Sharer {
  hireling: boolean;
  /** For the prime requisite, in percent. */
  bonus: number;
}

/** A point for each whole gold piece of its worth. */
export function treasureExperience({ coins, valuables }: Spoils): number {
  return Math.floor(worthOf(coins) / inCopper(1)) + valuables;
}

export const totalExperience = (spoils: Spoils): number => spoils.foes + treasureExperience(spoils) + spoils.other;

/** Odd coins go one each to the first with a full share, so that none is lost. */
function dealt(coins: number, halves: readonly number[]): number[] {
  const whole = totalOf(halves);
  const even = halves.map((mine) => Math.floor((coins * mine) / whole));
  const queue = [...halves.keys()].sort((a, b) => (halves[b] ?? 0) - (halves[a] ?? 0));
  const lucky = queue.slice(0, coins - totalOf(even));
  return even.map((share, index) => share + Number(lucky.includes(index)));
}

/** A hireling has half a share. Each one's bonus is on top of its share, and takes nothing from the others. */
export function shareOut<Who extends Sharer>(
  spoils: Spoils,
  sharers: readonly Who[],
): (Who & { xp: number; coins: Purse })[] {
  const halves = sharers.map(({ hireling }) => (hireling ? 1 : 2));
  return sharers.map((sharer, index) => {
    const share = Math.floor((totalExperience(spoils) * (halves[index] ?? 0)) / totalOf(halves));
    const of = (coin: Coin): number => dealt(spoils.coins[coin], halves)[index] ?? 0;
    return { ...sharer, xp: withBonus(share, sharer.bonus), coins: { gp: of("gp"), sp: of("sp"), cp: of("cp") } };
  });
}
