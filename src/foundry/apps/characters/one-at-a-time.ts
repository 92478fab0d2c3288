const busy = new WeakSet<object>();

/** Drops the second click of a double click, and any that comes while the last for the same owner is being served. */
export async function oneAtATime(owner: object, click: MouseEvent | null, work: () => Promise<unknown>): Promise<void> {
  if (busy.has(owner) || (click?.detail ?? 0) > 1) return;
  busy.add(owner);
  try {
    await work();
  } finally {
    busy.delete(owner);
  }
}
