/** An unlinked token's actor is its base actor with the token's `delta` laid over it. */
import { applyChanges } from "./changes.ts";
import { asData, asList, type Data, isEqual } from "./objects.ts";

const COLLECTIONS = ["items", "effects"];
const MERGED = ["name", "type", "img", "system", "ownership", "flags"];

/** The fields of an actor, or of an update to one, that a delta can hold. */
export function deltaFields(data: Data): Data {
  return Object.fromEntries(Object.entries(data).filter(([key, value]) => MERGED.includes(key) && value !== null));
}

export function applyDelta(base: Data, delta: unknown): Data {
  const actor = applyChanges(base, deltaFields(asData(delta)));
  for (const key of COLLECTIONS) {
    // An entry of the delta replaces the base's entry whole, and a tombstone removes it.
    const entries = new Map([...asList(actor[key]), ...asList(asData(delta)[key])].map((entry) => [entry._id, entry]));
    actor[key] = [...entries.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

/** The delta that gives `actor`'s items and effects. An entry that the token once changed stays its own. */
export function deltaWithEmbedded(base: Data, delta: Data, actor: Data): Data {
  const result = { ...delta };
  for (const key of COLLECTIONS) {
    const [inherited, own, wanted] = [asList(base[key]), asList(delta[key]), asList(actor[key])];
    const isOwn = (entry: Data): boolean =>
      own.some(({ _id }) => _id === entry._id) || !inherited.some((other) => isEqual(other, entry));
    const removed = inherited.filter((entry) => !wanted.some(({ _id }) => _id === entry._id));
    result[key] = [...wanted.filter(isOwn), ...removed.map(({ _id }) => ({ _id, _tombstone: true }))];
  }
  return result;
}
