// A held arrow key sends moves faster than the GM records them, and each would be checked against the same feet left.

/** If the record never comes, the token is not held for longer than this. */
const PATIENCE_MS = 2000;
const unrecorded = new Map<string, number>();

/** Lets a token's move through, unless its last is still to be recorded. */
export function admitStep(tokenUuid: string): boolean {
  const now = performance.now();
  if (now < (unrecorded.get(tokenUuid) ?? 0)) return false;
  unrecorded.set(tokenUuid, now + PATIENCE_MS);
  return true;
}

export function registerPacing(): void {
  Hooks.on("updateCombatant", ({ token }) => void unrecorded.delete(token?.uuid ?? ""));
}
