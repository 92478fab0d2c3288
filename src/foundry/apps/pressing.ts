type Handler = (event: MouseEvent, button: HTMLElement) => unknown;

/** Not by `instanceof`, which fails for a window that v14 has detached. */
export function elementAt(event: Event): HTMLElement | undefined {
  return event.composedPath().find((node): node is HTMLElement => "dataset" in node);
}

/** `data-action` buttons for a piece of the page that is no application of ours, such as a card. */
export function onPress(root: HTMLElement, handlers: Record<string, Handler>): void {
  root.addEventListener("click", (event) => {
    const button = elementAt(event)?.closest("button");
    const handler = handlers[button?.dataset.action ?? ""];
    if (!button || !handler) return;
    // The application around it has actions of its own.
    event.stopPropagation();
    void handler(event, button);
  });
}
