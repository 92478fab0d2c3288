interface Findable {
  Actor: Actor.Implementation;
  Item: Item.Implementation;
  Token: TokenDocument.Implementation;
  Combatant: Combatant.Implementation;
}

/** A document of this world, if the uuid names one of that kind. Any text is safe to ask about. */
export function findDocument<Name extends keyof Findable>(name: Name, uuid: string): Findable[Name] | null {
  if (!/^(Scene|Combat|Actor)(\.\w+)+$/.test(uuid)) return null;
  const found: unknown = fromUuidSync(uuid, { strict: false });
  // The document's own name says which it is, and the types cannot follow that.
  return found && Reflect.get(found, "documentName") === name ? (found as Findable[Name]) : null;
}
