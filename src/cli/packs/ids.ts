import { createHash } from "node:crypto";

/** The id of a pack entry. Worlds and modules link to entries by it, so this formula must never change. */
export function entryId(pack: string, slug: string): string {
  return createHash("sha256").update(`${pack}/${slug}`).digest("hex").slice(0, 16);
}
