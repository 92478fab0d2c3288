interface Findable {
  Actor: Actor.Implementation;
  Item: Item.Implementation;
  Token: TokenDocument.Implementation;
  Combatant: Combatant.Implementation;
}

/** Foundry throws on a uuid that embeds one kind of document in a kind that holds none. */
const WELL_FORMED =
  /^(Combat\.\w+\.Combatant\.\w+|Scene\.\w+\.Token\.\w+|(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+(\.Item\.\w+)?)$/;

/** A document of this world, if the uuid names one of that kind. Any text is safe to ask about. */
export function findDocument<Name extends keyof Findable>(name: Name, uuid: string): Findable[Name] | null {
  if (!WELL_FORMED.test(uuid)) return null;
  const found: unknown = fromUuidSync(uuid, { strict: false });
  // The document's own name says which it is, and the types cannot follow that.
  return found && Reflect.get(found, "documentName") === name ? (found as Findable[Name]) : null;
}
