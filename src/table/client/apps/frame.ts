/** A window's frame: its title bar, and moving, resizing and stacking. */
import { asText, type Data, isList } from "../../common/objects.ts";
import { closest, el, iconButton } from "../core/dom.ts";
import { t } from "../core/i18n.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  content: HTMLElement;
}

const SMALLEST = { width: 200, height: 100 };
const GAP = 8;
let topmost = 100;

const clamp = (value: number, max: number): number => Math.round(Math.max(0, Math.min(value, max)));

export function raise(element: HTMLElement): void {
  element.style.zIndex = String(++topmost);
}

/** Keeps a window on the screen. One that has no place yet is centred. */
export function place(element: HTMLElement, { left, top, width, height }: Position): Position {
  const { style } = element;
  const pixels = (size: unknown): string => (typeof size === "number" ? `${size}px` : "");
  Object.assign(style, { width: pixels(width), height: pixels(height), maxHeight: `calc(100vh - ${2 * GAP}px)` });
  const spare = { x: innerWidth - element.offsetWidth, y: innerHeight - element.offsetHeight - GAP };
  const placed = { left: clamp(left ?? spare.x / 2, spare.x), top: clamp(top ?? spare.y / 2, spare.y) };
  Object.assign(style, { left: pixels(placed.left), top: pixels(placed.top) });
  style.maxHeight = `calc(100vh - ${placed.top + GAP}px)`;
  return { ...placed, width, height };
}

function onDrag(handle: HTMLElement, element: HTMLElement, drag: (box: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start.target, "button")) return;
    const box = element.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = (event) => drag(box, event.clientX - start.clientX, event.clientY - start.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export function buildFrame(element: HTMLElement, options: Data, move: (position: Position) => void): Frame {
  const title = el("h1", { class: "window-title" });
  const glyph = asText(options.icon) !== "" && el("i", { class: `window-icon ${asText(options.icon)}`, inert: true });
  const close = iconButton("xmark", t("Close"), { class: "header-control", "data-action": "close" });
  const header = el("header", { class: "window-header" }, glyph, title, close);
  const content = el("section", { class: "window-content" });
  if (isList(options.contentClasses)) content.classList.add(...options.contentClasses.map(String));
  element.append(header, content);
  element.addEventListener("pointerdown", () => raise(element), { capture: true });
  onDrag(header, element, (box, x, y) => move({ left: box.left + x, top: box.top + y }));
  if (options.resizable) {
    const handle = element.appendChild(el("div", { class: "window-resize-handle" }));
    onDrag(handle, element, (box, x, y) =>
      move({ width: Math.max(SMALLEST.width, box.width + x), height: Math.max(SMALLEST.height, box.height + y) }),
    );
  }
  return { header, title, content };
}
