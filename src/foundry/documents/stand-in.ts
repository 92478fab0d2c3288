// With no map, a numbered copy of an actor does the job of an unlinked token.

export const STAND_IN = "flags.target20.standsInFor";

/** The id of the actor that it is a copy of, or "". */
export function originalOf({ _source }: Actor.Implementation): string {
  const id = foundry.utils.getProperty(_source, STAND_IN);
  return typeof id === "string" ? id : "";
}
