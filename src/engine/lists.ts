/** One list of several that are mostly empty, for which it is many times quicker than spreading them. It may be one of them. */
export function joined<Item>(...lists: Item[][]): Item[] {
  let all: Item[] | undefined;
  for (const list of lists) if (list.length > 0) all = all ? [...all, ...list] : list;
  return all ?? [];
}
