/** Foundry's `editImage` action must sit on the `<img>` itself, which no key would otherwise press. */
export function pressPortraitByKey(event: KeyboardEvent): void {
  const portrait = event.composedPath().find((node): node is HTMLElement => "dataset" in node);
  if (portrait?.dataset.action !== "editImage" || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  // Or Space would pause the game as well.
  event.stopPropagation();
  portrait.click();
}
