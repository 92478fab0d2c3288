import { isDocumentName, uuidSteps } from "../../common/hierarchy.ts";
import type { Data } from "../../common/objects.ts";
import { host, type Of } from "../core/host.ts";
import { findDocument } from "./requests.ts";

type Document = Of<"Document">;

function descend(root: Document | undefined, steps: [string, string][]): Document | null {
  let document = root;
  for (const [name, id] of steps) document = isDocumentName(name) ? document?._child(name, id) : undefined;
  return document ?? null;
}

function parse(uuid: string): { pack: Of<"Pack"> | undefined; name: string; id: string; steps: [string, string][] } {
  const [, packId, rest = uuid] = /^Compendium\.([^.]+\.[^.]+)\.(.+)$/.exec(uuid) ?? [];
  const [[name, id] = ["", ""], ...steps] = uuidSteps(rest);
  const pack = host.packs.get(packId);
  return { pack, name: packId && !pack ? "" : name, id, steps };
}

export function fromWorldUuid(uuid: string): Document | null {
  const { pack, name, id, steps } = parse(uuid);
  return !pack && isDocumentName(name) ? descend(findDocument(name, null, id), steps) : null;
}

/** For a pack document that is not loaded yet, this gives only its index entry. */
export function fromUuidSync(uuid: string | null | undefined): Document | Data | null {
  const { pack, id, steps } = parse(uuid ?? "");
  if (!pack) return fromWorldUuid(uuid ?? "");
  return descend(pack.get(id), steps) ?? (steps.length === 0 ? pack.index.get(id) : null) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { pack, id, steps } = parse(uuid ?? "");
  return pack ? descend(await pack.getDocument(id), steps) : fromWorldUuid(uuid ?? "");
}
