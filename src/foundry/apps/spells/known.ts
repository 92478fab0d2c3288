import type { KnownSpell } from "../../../campaign/spells/slots.ts";

export type SpellItem = Item.OfType<"spell">;

export function spellsOf(actor: Actor.Implementation): (KnownSpell & { item: SpellItem })[] {
  const items: Item.Implementation[] = actor.items.contents;
  return items
    .flatMap((item) => (item.isSpell() ? [item] : []))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((item) => ({ item, level: item.system.level, prepared: item.system.prepared, left: item.system.left }));
}

/** A monster has none, and prepares whatever the GM likes. */
export function slotsOf(actor: Actor.Implementation): number[] {
  return actor.isCharacter() ? actor.system.slots : [];
}
