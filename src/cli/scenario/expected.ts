import { cliText } from "../english.ts";
import type { ScenarioStep } from "./format.ts";

/** What a step is held to, unless its `expect` says otherwise. */
const USUALLY = { refused: false, unusedDice: 0, extraDice: 0 };

/** An object may leave fields out, but a list is given whole. */
function* differences(wanted: unknown, found: unknown, field: string): Generator<string> {
  const isAlike = Array.isArray(wanted) ? Array.isArray(found) && found.length === wanted.length : true;
  if (wanted instanceof Object && found instanceof Object && isAlike) {
    for (const [name, part] of Object.entries(wanted)) {
      yield* differences(part, Reflect.get(found, name), `${field}.${name}`);
    }
  } else if (wanted !== found) {
    const received = found === undefined ? "-" : JSON.stringify(found);
    yield `${field}: ${cliText("unexpected", { expected: JSON.stringify(wanted), received })}`;
  }
}

/** Each way in which the reports differ from what their steps expect. */
export function unmetIn(steps: readonly ScenarioStep[], reports: readonly object[]): string[] {
  return steps.flatMap(({ expect }, index) => [
    ...differences({ ...USUALLY, ...(typeof expect === "object" && expect) }, reports[index], `steps[${index}]`),
  ]);
}
