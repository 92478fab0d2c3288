/** Sorts in place, lowest first. A few are sorted by hand, as the built-in sort is slow to start. */
export function sorted(numbers: number[]): number[] {
  if (numbers.length > 32) return numbers.sort((a, b) => a - b);
  for (let next = 1; next < numbers.length; next++) {
    const number = numbers[next] ?? 0;
    let index = next;
    for (; index > 0 && (numbers[index - 1] ?? 0) > number; index--) numbers[index] = numbers[index - 1] ?? 0;
    numbers[index] = number;
  }
  return numbers;
}

/** The empty list, for where a new one would be made many times in every blow. */
export const NONE: readonly never[] = [];

function both<Item>(a: readonly Item[], b: readonly Item[]): readonly Item[] {
  if (b.length === 0) return a;
  return a.length === 0 ? b : [...a, ...b];
}

/** One list of several that are mostly empty, for which it is many times quicker than spreading them. */
export function joined<Item>(
  a: readonly Item[],
  b: readonly Item[],
  c: readonly Item[] = NONE,
  d: readonly Item[] = NONE,
): readonly Item[] {
  return both(both(both(a, b), c), d);
}
