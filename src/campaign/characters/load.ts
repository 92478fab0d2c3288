/** The most that can be carried at each move, in coins and inches. */
export const LOAD_BANDS = [
  { upTo: 750, move: 12 },
  { upTo: 1000, move: 9 },
  { upTo: 1500, move: 6 },
  { upTo: 3000, move: 3 },
] as const;

/** An item, as far as its weight goes. */
export interface Burden {
  weight?: number;
  quantity?: number;
  state?: string;
}

export function loadOf(burdens: readonly Burden[], coins: number): number {
  const carried = burdens.filter(({ state }) => state !== "dropped");
  const load = carried.reduce((sum, { weight = 0, quantity = 1 }) => sum + weight * quantity, coins);
  return Math.round(load * 100) / 100;
}

/** A load only ever slows, and a light one leaves even a move above 12" alone. */
export function moveUnder(load: number, move: number): number {
  if (load <= LOAD_BANDS[0].upTo) return move;
  return Math.min(move, LOAD_BANDS.find(({ upTo }) => load <= upTo)?.move ?? 0);
}
