/**
 * Item Piles makes its heaps, chests and shops from characters, as they alone hold coins. A monster that it has turned
 * into a pile is still a fallen monster.
 */
export function isPile(actor: Actor.Implementation | null | undefined): boolean {
  if (actor?.type !== "character") return false;
  const flags: Partial<Record<string, { data?: { enabled?: boolean } }>> = actor.flags as object;
  return flags["item-piles"]?.data?.enabled === true;
}
