import { entryId } from "../../src/cli/packs/ids.ts";
import type { Source, Sources } from "../../src/cli/packs/sources.ts";
import { tablePages } from "./tables.ts";

export interface PackDocument {
  _id: string;
  _key: string;
  [field: string]: unknown;
}

// The oldest Foundry that we support: it refuses data stamped by a newer one, and migrates data that has no stamp.
const STATS = { coreVersion: "13.347", systemId: "target20" };
const HTML_FORMAT = 1;

/** Every pack's documents, as Foundry stores them. */
export function packDocuments(sources: Sources): Record<string, PackDocument[]> {
  return {
    weapons: sources.weapons.map(item),
    armor: sources.armor.map(item),
    ammunition: sources.ammunition.map(item),
    gear: sources.gear.map(item),
    tables: [journal(sources)],
  };
}

function item({ pack, slug, ...data }: Source): PackDocument {
  const _id = entryId(pack, slug);
  return {
    _id,
    _key: `!items!${_id}`,
    ...data,
    effects: [],
    folder: null,
    sort: 0,
    flags: { target20: { slug } },
    _stats: STATS,
  };
}

function journal(sources: Sources): PackDocument {
  const _id = entryId("tables", "weapon-tables");
  const pages = tablePages(sources).map(({ slug, name, html }, index) => {
    const pageId = entryId("tables", `weapon-tables/${slug}`);
    return {
      _id: pageId,
      _key: `!journal.pages!${_id}.${pageId}`,
      name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: html },
      sort: (index + 1) * 100_000,
      flags: {},
      _stats: STATS,
    };
  });
  return {
    _id,
    _key: `!journal!${_id}`,
    name: "Weapon Tables",
    pages,
    categories: [],
    folder: null,
    flags: { target20: { slug: "weapon-tables" } },
    _stats: STATS,
  };
}
