/** Finds the list of documents that an operation works on. Nothing in the world changes until `commit`. */
import { applyChanges } from "../common/changes.ts";
import { applyDelta, deltaFields, deltaWithEmbedded } from "../common/delta.ts";
import { type DocumentName, embeddedKey, isDocumentName, isWorldName, uuidSteps } from "../common/hierarchy.ts";
import { asData, asList, asText, type Data } from "../common/objects.ts";
import type { Operation, World } from "../common/protocol.ts";

export interface Place {
  list: Data[];
  /** The outermost actor or item above the list, whose ownership covers it. */
  holder: Data | undefined;
  /** Stores the new list, and returns the world documents that may have changed. */
  commit(list: Data[]): Data[];
}

export function findIn(list: Data[], name: string, id: unknown): Data {
  const found = list.find(({ _id }) => _id === id);
  if (!found) throw new Error(`${name} "${asText(id)}" does not exist.`);
  return found;
}

function worldPlace(world: World, name: string): Place {
  if (!isWorldName(name)) throw new Error(`A ${name} needs a parent document.`);
  const before = world.documents[name];
  const commit = (list: Data[]): Data[] => {
    world.documents[name] = list;
    const untouched = new Set(before);
    return list.filter((entry) => !untouched.has(entry));
  };
  return { list: before, holder: undefined, commit };
}

/** An unlinked token holds a list of one: its own actor. What is written there lands in the token's delta. */
function syntheticPlace(world: World, token: Data, operation: Operation, replace: (token: Data) => Data[]): Place {
  if (token.actorLink) throw new Error("A linked token has no actor of its own.");
  const base = findIn(world.documents.Actor, "Actor", token.actorId);
  const delta = asData(token.delta);
  const commit = ([actor = {}]: Data[]): Data[] => {
    if (operation.documentName !== "Actor") return replace({ ...token, delta: deltaWithEmbedded(base, delta, actor) });
    if (operation.action !== "update") throw new Error("A token's own actor can only be updated.");
    return replace({ ...token, delta: operation.entries.map(deltaFields).reduce(applyChanges, delta) });
  };
  return { list: [applyDelta(base, delta)], holder: undefined, commit };
}

export function locate(world: World, operation: Operation): Place {
  const steps = operation.parentUuid ? uuidSteps(operation.parentUuid) : [];
  const nameAt = (index: number): DocumentName => {
    const name = steps[index]?.[0] ?? operation.documentName;
    if (!isDocumentName(name)) throw new Error(`${name} is not a kind of document.`);
    return name;
  };
  return steps.reduce(
    (outer, [, id], index): Place => {
      const [name, childName] = [nameAt(index), nameAt(index + 1)];
      const parent = findIn(outer.list, name, id);
      const replace = (next: Data): Data[] => outer.commit(outer.list.map((old) => (old === parent ? next : old)));
      if (name === "Token" && childName === "Actor") return syntheticPlace(world, parent, operation, replace);
      const key = embeddedKey(name, childName);
      const holder = outer.holder ?? (name === "Actor" || name === "Item" ? parent : undefined);
      return { list: asList(parent[key]), holder, commit: (list) => replace({ ...parent, [key]: list }) };
    },
    worldPlace(world, nameAt(0)),
  );
}
