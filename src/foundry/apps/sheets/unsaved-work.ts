// Any change to a document redraws its sheet, whether it is the field just left or a blow from across the table.
// What the user is in the middle of writing must outlive that.

/** The parts that can be redrawn: all but one whose rich text editor is open. */
export function partsAtRest<Part extends string>(sheet: HTMLElement, parts: Part[]): Part[] {
  const editor = sheet.querySelector("prose-mirror [contenteditable=true]");
  const busy = editor?.closest("[data-application-part]")?.getAttribute("data-application-part");
  return parts.filter((part) => part !== busy);
}

/** Foundry gives the focus back after `redraw`. This gives back the half-typed text and the selection too. */
export function keepTyping(content: HTMLElement, redraw: () => void): void {
  const before = focusedInput(content);
  if (!before) {
    redraw();
    return;
  }
  const { value, defaultValue, selectionStart, selectionEnd } = before;
  const typed = value !== defaultValue;
  // Or Chrome would report the half-typed text as a change when the input is removed.
  if (typed) before.value = defaultValue;
  redraw();

  const after = focusedInput(content);
  if (!after) return;
  if (typed) {
    after.value = value;
    after.addEventListener("blur", reportChange, { once: true });
  }
  // A number input does not tell its selection. Tab selects all of it, so that is the likeliest.
  if (selectionStart !== null) after.setSelectionRange(selectionStart, selectionEnd);
  else if (!typed) after.select();
}

function focusedInput(content: HTMLElement): HTMLInputElement | null {
  return content.querySelector<HTMLInputElement>("input:is([type=text], [type=number]):focus");
}

/** The browser reports no change for text that a script put back. */
function reportChange(this: HTMLInputElement): void {
  if (this.value !== this.defaultValue) this.dispatchEvent(new Event("change", { bubbles: true }));
}
