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

/** One list of several that are mostly empty, for which it is many times quicker than spreading them. It may be one of them. */
export function joined<Item>(...lists: Item[][]): Item[] {
  let all: Item[] | undefined;
  for (const list of lists) if (list.length > 0) all = all ? [...all, ...list] : list;
  return all ?? [];
}
