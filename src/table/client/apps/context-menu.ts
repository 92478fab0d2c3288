import { asData, asText, type Data } from "../../common/objects.ts";
import { cleanHTML, closest, el, icon, parseHTML } from "../core/dom.ts";
import { host } from "../core/host.ts";
import { i18n } from "../core/i18n.ts";
import { invoke } from "../core/strict.ts";

type Test = (target: HTMLElement) => unknown;

/** One of the table's own entries, in the shape of the version that it stands in for. */
export function menuEntry(label: string, glyph: string, visible: Test, run: Test): Data {
  if (host.generation === 13) return { name: label, icon: icon(glyph).outerHTML, condition: visible, callback: run };
  return { label, icon: `fa-solid fa-${glyph}`, visible, onClick: (_event: Event, target: HTMLElement) => run(target) };
}

/** v13 knows only the old names. v14 takes both, and logs the old ones as errors. */
function inNewShape(entry: Data): Data {
  const { name, icon: glyph, condition, callback } = entry;
  const onClick = (_event: Event, target: HTMLElement): unknown => invoke(callback, entry, target);
  const old = { label: name, icon: glyph, visible: condition, onClick };
  if (host.generation === 13) {
    if (!name || !callback) console.error("In v13, a context menu entry needs a name and a callback.");
    return old;
  }
  if (name ?? condition ?? callback) console.error("In v14, name, condition and callback are deprecated in menus.");
  return { ...old, ...entry };
}

export function closeContextMenu(): boolean {
  const open = document.getElementById("context-menu");
  open?.remove();
  return open !== null;
}

function itemFor({ label, icon: glyph, onClick }: Data, target: HTMLElement): HTMLElement {
  const markup = asText(glyph);
  const picture = markup.includes("<") ? parseHTML(cleanHTML(markup)) : el("i", { class: markup, inert: true });
  const onclick = (event: Event): void => {
    closeContextMenu();
    invoke(onClick, undefined, event, target);
  };
  const attributes = { type: "button", class: "context-item", role: "menuitem", onclick };
  return el("button", attributes, picture, el("span", {}, i18n.localize(asText(label))));
}

export class ContextMenu {
  static readonly implementation = ContextMenu;

  constructor(
    container: HTMLElement,
    selector: string,
    public menuItems: unknown[],
    { eventName = "contextmenu", onOpen }: Data = {},
  ) {
    container.addEventListener(asText(eventName), (event) => {
      const target = closest(event.target, selector);
      if (!target || !(event instanceof MouseEvent)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      invoke(onOpen, undefined, target);
      this.#open(target, event);
    });
  }

  #open(target: HTMLElement, { clientX, clientY }: MouseEvent): void {
    closeContextMenu();
    const shown = this.menuItems
      .map((entry) => inNewShape(asData(entry)))
      .filter(({ visible = true }) => (typeof visible === "function" ? invoke(visible, undefined, target) : visible));
    if (shown.length === 0) return;
    const items = shown.map((entry) => itemFor(entry, target));
    const menu = document.body.appendChild(el("nav", { id: "context-menu", role: "menu" }, ...items));
    menu.style.left = `${Math.min(clientX, innerWidth - menu.offsetWidth - 4)}px`;
    menu.style.top = `${Math.min(clientY, innerHeight - menu.offsetHeight - 4)}px`;
    items[0]?.focus();
  }
}

document.addEventListener("pointerdown", ({ target }) => closest(target, "#context-menu") ?? closeContextMenu());
