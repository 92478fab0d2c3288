// The engine's own records are stored as JSON text. Foundry merges objects key by key, splits keys at dots, and
// deletes keys differently in v13 and v14; text is replaced whole, the same way in both.

function kindOf(value: unknown): string {
  return Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** The stored record. A field that is missing, or holds the wrong kind of thing, keeps its value in `fresh`. */
export function revive<Shape extends object>(text: string, fresh: Shape): Shape {
  const stored = parsed(text);
  if (typeof stored !== "object" || stored === null) return fresh;
  const sound = Object.entries(stored).filter(([key, value]) => {
    const usual: unknown = Reflect.get(fresh, key);
    return usual === null || kindOf(usual) === kindOf(value);
  });
  return { ...fresh, ...Object.fromEntries(sound) };
}

/** As `revive`, but each document's text is read once. Its readers share the record, and must not change it. */
export function reviver<Shape extends object>(fresh: () => Shape): (holder: object, text: string) => Shape {
  const known = new WeakMap<object, { text: string; record: Shape }>();
  return (holder, text) => {
    const last = known.get(holder);
    if (last?.text === text) return last.record;
    const record = revive(text, fresh());
    known.set(holder, { text, record });
    return record;
  };
}
