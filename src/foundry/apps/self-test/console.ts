const STACK_LINES = 3;

/** An object's content is left out, as it may be one of the world's documents. */
function textOf(given: unknown): string {
  if (!(given instanceof Error)) return typeof given === "string" ? given : `[${typeof given}]`;
  const frames = (given.stack ?? "").split("\n").filter((line) => /:\d+:\d+\)?$/.test(line));
  return [given.message, ...frames.slice(0, STACK_LINES).map((line) => line.trim())].join("\n    ");
}

/** Gathers the page's errors, which still reach the console, until the function that it returns is called. */
export function watchConsole(): () => string[] {
  const seen = new Set<string>();
  const { error } = console;
  console.error = (...parts: unknown[]): void => {
    seen.add(parts.map(textOf).join(" "));
    error.apply(console, parts);
  };
  const over = new AbortController();
  addEventListener("error", (event) => seen.add(textOf(event.error ?? event.message)), { signal: over.signal });
  addEventListener("unhandledrejection", (event) => seen.add(textOf(event.reason)), { signal: over.signal });
  return () => {
    console.error = error;
    over.abort();
    return [...seen];
  };
}
