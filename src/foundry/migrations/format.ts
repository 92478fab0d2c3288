import { warn, words } from "../words.ts";

/** The shape of the data that this release stores. docs/world-format.md describes it. */
export const FORMAT = 1;

/** Stamps a new world with the format, so that a later release knows what to migrate. */
export async function checkFormat(): Promise<void> {
  const stored = game.settings.get("target20", "format");
  if (stored > FORMAT && game.user.isGM) warn(words("Notice.newerWorld", { stored, known: FORMAT }));
  if (stored === 0 && game.user.isActiveGM) await game.settings.set("target20", "format", FORMAT);
}
