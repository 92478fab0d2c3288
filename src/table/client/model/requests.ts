/** The requesting page's part in a write: `_pre*` methods and `pre*` hooks, cleaning, and the difference to send. */
import { applyChanges, usesOperatorKeys, valuesNamedBy } from "../../common/changes.ts";
import { type DocumentName, isWorldName } from "../../common/hierarchy.ts";
import { type Data, deepClone, expandObject, isData, isEmpty, messageOf } from "../../common/objects.ts";
import type { Action } from "../../common/protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { host, type Of } from "../core/host.ts";

type Document = Of<"Document">;

export interface WriteOptions extends Data {
  parent?: Document | null;
}

export function findDocument(
  name: DocumentName,
  parent: Document | null | undefined,
  id: unknown,
): Document | undefined {
  if (parent) return parent._child(name, String(id));
  return isWorldName(name) ? host.world[name].get(id) : undefined;
}

function requireDocument(name: DocumentName, { parent, pack }: WriteOptions, id: unknown): Document {
  const document = pack && !parent ? host.packs.get(pack)?.get(id) : findDocument(name, parent, id);
  if (!document) throw new Error(`${name} "${String(id)}" does not exist.`);
  return document;
}

async function send(
  action: Action,
  documentName: DocumentName,
  entries: Data[],
  all: WriteOptions,
): Promise<unknown[]> {
  const { parent, pack, ...options } = all;
  if (entries.length === 0) return [];
  try {
    if (pack ?? parent?.pack) throw new Error("The compendium is locked.");
    const change = await host.connection.write({
      action,
      documentName,
      parentUuid: parent?.uuid ?? null,
      entries,
      options,
    });
    return change.operation.entries.map(({ _id }) => _id);
  } catch (error) {
    Hooks.onError(`${action} ${documentName}`, error, { notify: "error", msg: messageOf(error) });
    throw error;
  }
}

/** Foundry reports invalid data and goes on without that document; it does not throw. */
function unlessInvalid<T>(location: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    Hooks.onError(location, error, { notify: "error" });
    return undefined;
  }
}

/** v14 cleans the caller's own creation data. */
function overwrite(given: Data, cleaned: Data): void {
  for (const key of Object.keys(given)) Reflect.deleteProperty(given, key);
  Object.assign(given, cleaned);
}

export async function requestCreation(name: DocumentName, list: Data[], given: WriteOptions): Promise<Document[]> {
  const options = { render: true, ...given };
  const entries: Data[] = [];
  for (const entry of list) {
    const context = { parent: given.parent ?? null };
    const document = unlessInvalid(`create ${name}`, () => new (host.classOf(name))(entry, context));
    if (!document) continue;
    const data = isData(entry) ? expandObject(entry) : document.toObject();
    if (host.generation > 13 && isData(entry)) overwrite(entry, document.toObject());
    if ((await document._preCreate(data, options, host.user)) === false) continue;
    if (Hooks.call(`preCreate${name}`, document, data, options, host.userId)) entries.push(document.toObject());
  }
  const ids = await send("create", name, entries, options);
  return ids.flatMap((id) => findDocument(name, given.parent, id) ?? []);
}

/** Migrations see updates too, and cannot tell them from whole records. */
function migratedChanges(document: Document, update: Data): Data {
  const changes = document.constructor.migrateData(expandObject(deepClone(update)));
  const model = document.constructor._modelFor(changes.type ?? document._source.type);
  if (model && isData(changes.system)) changes.system = model._migrated(changes.system);
  if (host.generation > 13 && usesOperatorKeys(changes)) console.error('The "-=" and "==" keys are deprecated in v14.');
  return changes;
}

export async function requestUpdate(name: DocumentName, list: Data[], given: WriteOptions): Promise<Document[]> {
  const options = { diff: true, render: true, ...given };
  const entries: Data[] = [];
  for (const update of list) {
    const document = requireDocument(name, options, update._id);
    const changes = migratedChanges(document, update);
    const toSend = (): Data | undefined => {
      const difference = unlessInvalid(`update ${name}`, () => document.updateSource(changes, { dryRun: true }));
      if (options.diff) return isEmpty(difference) ? undefined : difference;
      return difference && valuesNamedBy(changes, applyChanges(document._source, difference));
    };
    if (!toSend() || (await document._preUpdate(changes, options, host.user)) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, host.userId)) continue;
    if (!(await document._beforeSending(changes, options))) continue;
    const entry = toSend();
    if (entry) entries.push({ ...entry, _id: document.id });
  }
  const ids = await send("update", name, entries, options);
  return ids.flatMap((id) => findDocument(name, given.parent, id) ?? []);
}

export async function requestDeletion(name: DocumentName, ids: unknown[], given: WriteOptions): Promise<Document[]> {
  const options = { render: true, ...given };
  const doomed: Document[] = [];
  for (const document of ids.map((id) => requireDocument(name, options, id))) {
    if ((await document._preDelete(options, host.user)) === false) continue;
    const unheard = host.confirmedOnly && name !== "ActiveEffect" && name !== "ChatMessage";
    if (unheard || Hooks.call(`preDelete${name}`, document, options, host.userId)) doomed.push(document);
  }
  const entries = doomed.map(({ _id }) => ({ _id }));
  await send("delete", name, entries, options);
  return doomed;
}
