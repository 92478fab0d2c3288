// A redraw replaces the tracker's buttons, and would leave someone who plays by keyboard nowhere.

function addressOf(button: Element): string {
  const row = button.closest("[data-combatant-id]")?.getAttribute("data-combatant-id");
  return JSON.stringify([
    row,
    ...["action", "key", "side", "phase", "deed"].map((name) => button.getAttribute(`data-${name}`)),
  ]);
}

/** Returns what gives the focus back: to the same button, or if that is gone, to the main one. */
export function rememberFocus(root: HTMLElement | null | undefined): () => void {
  const focused = root?.querySelector("button:focus-visible");
  const address = focused && addressOf(focused);
  return () => {
    if (!root || !address || root.ownerDocument.activeElement !== root.ownerDocument.body) return;
    const same = [...root.querySelectorAll("button")].find((button) => addressOf(button) === address);
    (same ?? root.querySelector<HTMLElement>(".t20-controls .t20-primary"))?.focus();
  };
}
