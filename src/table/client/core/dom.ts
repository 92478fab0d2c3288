type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;

/** Builds an element. Strings become text, never markup; a function under `onclick` and the like is a listener. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => void value(event));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export const icon = (name: string): HTMLElement =>
  el("i", { class: `fa-solid fa-${name}`, inert: true, "aria-hidden": "true" });

export function iconButton(name: string, label: string, attributes: Attributes): HTMLButtonElement {
  return el("button", { type: "button", "aria-label": label, "data-tooltip-text": label, ...attributes }, icon(name));
}

/** The nearest element that matches, from the target of an event upwards. */
export function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export const escapeHTML = (text: unknown): string =>
  String(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Drops scripts and inline handlers, as Foundry's server does for stored HTML. */
export function cleanHTML(html: string): string {
  const content = parseHTML(html);
  const unsafe = "script, style, iframe, object, embed, link, meta, base, noscript, template, math, animate, set";
  for (const element of content.querySelectorAll(unsafe)) element.remove();
  for (const element of content.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^javascript:/i.test(value.replace(/[^!-~]/g, ""))) element.removeAttribute(name);
    }
  }
  const holder = content.ownerDocument.createElement("div");
  holder.append(content);
  return holder.innerHTML;
}

export const isTyping = (event: Event): boolean =>
  closest(event.target, "input, textarea, select, [contenteditable=true]") !== null;

export function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: number | undefined;
  return function (this: unknown, ...args) {
    window.clearTimeout(timer);
    timer = window.setTimeout(() => callback.apply(this, args), delay);
  };
}
