import { entryId } from "../packs/ids.ts";

/** A document id that is the same on every run. */
export function idFor(...names: (string | number)[]): string {
  return entryId("world", names.join("/"));
}
