import { afterEach, expect, test, vi } from "vitest";
import { LONGEST_WAIT_MS, Patience, wavesOf } from "../../src/foundry/integrations/dice-throws.ts";

afterEach(() => vi.useRealTimers());

const dice = (count: number, purpose: string) => Array.from({ length: count }, () => ({ purpose }));

test("a fire ball throws a handful, and its damage last", () => {
  expect(wavesOf([...dice(20, "damage"), ...dice(80, "save")])).toEqual([dice(8, "save"), dice(8, "damage")]);
  expect(wavesOf(dice(1, "attack"))).toEqual([dice(1, "attack")]);
});

test("dice that never land hold a queue of any length for less than a request will wait", async () => {
  vi.useFakeTimers();
  const patience = new Patience();
  const waited = async (landed: Promise<void>) => {
    const start = Date.now();
    const waiting = patience.waitFor(landed).then(() => Date.now() - start);
    await vi.advanceTimersToNextTimerAsync();
    return waiting;
  };
  const never = new Promise<void>(() => {});
  const queue = [await waited(never), await waited(never), await waited(never), await waited(never)];
  expect(queue).toEqual([LONGEST_WAIT_MS, LONGEST_WAIT_MS, 0, 0]);

  await vi.advanceTimersByTimeAsync(20_000);
  expect(await waited(new Promise((land) => setTimeout(land, 2000)))).toBe(2000);
});
