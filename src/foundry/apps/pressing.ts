type Handler = (event: MouseEvent, button: HTMLElement) => unknown;

/** `data-action` buttons for a piece of the page that is no application of ours, such as a card. */
export function onPress(root: HTMLElement, handlers: Record<string, Handler>): void {
  root.addEventListener("click", (event) => {
    // Not `instanceof`, which fails for a window that v14 has detached.
    const button = event
      .composedPath()
      .find((node): node is HTMLElement => "tagName" in node && node.tagName === "BUTTON");
    const handler = handlers[button?.dataset.action ?? ""];
    if (!button || !handler) return;
    // The application around it has actions of its own.
    event.stopPropagation();
    void handler(event, button);
  });
}
