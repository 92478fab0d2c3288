// Foundry answers an update that was turned down as it does one that changed nothing: with no document, and no error.
import { isEqual } from "../../engine/index.ts";
import { say } from "../words.ts";

function holds(stored: unknown, wanted: unknown): boolean {
  if (!(wanted instanceof Object) || Array.isArray(wanted)) return wanted === undefined || isEqual(stored, wanted);
  return (
    stored instanceof Object && Object.entries(wanted).every(([key, value]) => holds(Reflect.get(stored, key), value))
  );
}

export function insist(wasStored: unknown): asserts wasStored {
  if (!wasStored) throw new Error(say("Unfinished.turnedDown"));
}

/** Throws unless the update went through, or had nothing to change. */
export function insistOn(result: unknown, document: { _source: object } | undefined, data: object): void {
  insist(result ?? holds(document?._source, data));
}

export function insistOnAll(
  results: readonly { id: string | null }[] | undefined,
  documents: { get(id: string): { _source: object } | undefined },
  updates: readonly { _id: string | null }[],
): void {
  const updated = new Set(results?.map(({ id }) => id));
  for (const data of updates) if (!updated.has(data._id)) insistOn(null, documents.get(data._id ?? ""), data);
}

/** As `Promise.all`, but no write is still on its way when it throws. */
export async function allWritten(writes: Promise<void>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
