// Rolled treasure, as its card holds it.
import * as v from "valibot";

export const HOARD_FLAG = "flags.target20.hoard";

const Find = v.object({ gp: v.number(), sp: v.number(), cp: v.number(), valuables: v.number(), shared: v.boolean() });
export type Find = v.InferOutput<typeof Find>;

/** A player could write a card with this flag, so only a GM's counts. */
export function findOn(card: ChatMessage.Implementation | undefined): Find | null {
  const stored = card?.author?.isGM ? foundry.utils.getProperty(card, HOARD_FLAG) : null;
  return v.parse(v.fallback(v.nullable(Find), null), stored);
}

export async function markShared(card: ChatMessage.Implementation | undefined): Promise<void> {
  await card?.update(foundry.utils.expandObject({ [`${HOARD_FLAG}.shared`]: true }));
}

/** With its thousands marked, as the user's language does it. */
export const grouped = (number: number): string => number.toLocaleString(game.i18n.lang);
