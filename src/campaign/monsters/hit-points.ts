/** The first of the given hit points that no token has yet. A token that is removed frees its number again. */
export function nextGiven(given: readonly number[], taken: readonly number[]): number | undefined {
  const left = [...given];
  for (const hp of taken) if (left.includes(hp)) left.splice(left.indexOf(hp), 1);
  return left[0];
}
