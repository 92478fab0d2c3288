// Which of a command's dice are thrown on the screen, and how long the referee waits for them.

export const MOST_IN_A_WAVE = 8;
export const LONGEST_WAIT_MS = 7000;
/** A request is given up after 20 seconds, so those in the queue must never have waited that long for dice. */
const SPAN_MS = 20_000;
const MOST_IN_A_SPAN_MS = 14_000;

/** Damage is thrown after the rest have landed, as the sight of it tells of a hit. */
export function wavesOf<Die extends { purpose: string }>(dice: readonly Die[]): Die[][] {
  return [false, true]
    .map((damage) => dice.filter(({ purpose }) => (purpose === "damage") === damage).slice(0, MOST_IN_A_WAVE))
    .filter((wave) => wave.length > 0);
}

export class Patience {
  #waits: { from: number; to: number }[] = [];

  /** Until the dice land, or the time runs out. */
  async waitFor(landed: Promise<void>): Promise<void> {
    const start = Date.now();
    const since = start - SPAN_MS;
    this.#waits = this.#waits.filter(({ to }) => to > since);
    const spent = this.#waits.reduce((sum, { from, to }) => sum + to - from, 0);
    const limit = Math.min(LONGEST_WAIT_MS, MOST_IN_A_SPAN_MS - spent);
    if (limit <= 0) return;
    await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, limit))]);
    this.#waits.push({ from: start, to: Date.now() });
  }
}
