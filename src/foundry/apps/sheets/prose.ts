/** A rich text field, as prose.hbs draws it. */
export interface Prose {
  title: string;
  name: string;
  value: string;
  enriched: string;
}

export async function prose(
  owner: Actor.Implementation | Item.Implementation,
  field: Omit<Prose, "enriched">,
): Promise<Prose> {
  const editor = foundry.applications.ux.TextEditor.implementation;
  return { ...field, enriched: await editor.enrichHTML(field.value, { secrets: owner.isOwner, relativeTo: owner }) };
}
