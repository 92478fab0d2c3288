const MOST_KEPT = 1000;

/** Reads each text only once. What it gives is shared, and must not be changed. */
export function remembered<Value extends object | null>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_KEPT) known.clear();
      known.set(text, (value = read(text)));
    }
    return value;
  };
}
