import { asText, type Data } from "../../common/objects.ts";
import { cleanHTML, closest, el, parseHTML } from "../core/dom.ts";
import { i18n } from "../core/i18n.ts";
import { strictInstances } from "../core/strict.ts";

const DELAY_MS = 400;
const GAP = 6;

/** `data-tooltip` is a language key or HTML; `data-tooltip-text` is plain text. */
function contentOf(element: HTMLElement, { text, html }: Data): Node | string {
  if (html instanceof Node) return html;
  const { tooltip, tooltipText, tooltipHtml } = element.dataset;
  const plain = asText(text) || (html ? "" : tooltipText);
  if (plain) return plain;
  const markup = asText(html) || tooltipHtml || (tooltip && i18n.localize(tooltip));
  return markup ? parseHTML(cleanHTML(markup)) : tooltip === "" ? (element.ariaLabel ?? "") : "";
}

export class TooltipManager {
  readonly tooltip = document.body.appendChild(el("aside", { id: "tooltip", role: "tooltip", hidden: true }));
  element: HTMLElement | null = null;
  #timer: number | undefined;

  constructor() {
    document.addEventListener("pointerover", ({ target }) => {
      const element = closest(target, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      if (element && element === this.element) return;
      this.deactivate();
      if (element) this.#timer = window.setTimeout(() => this.activate(element), DELAY_MS);
    });
    document.addEventListener("pointerdown", () => this.deactivate());
  }

  activate(element: HTMLElement, options: Data = {}): void {
    this.deactivate();
    const content = contentOf(element, options);
    if (!content || !element.isConnected) return;
    this.element = element;
    const { tooltip } = this;
    tooltip.replaceChildren(content);
    tooltip.className =
      asText(options.cssClass) || (closest(element, "[data-tooltip-class]")?.dataset.tooltipClass ?? "");
    tooltip.hidden = false;
    tooltip.style.left = "0";
    const box = element.getBoundingClientRect();
    const left = box.left + (box.width - tooltip.offsetWidth) / 2;
    const fitsBelow = box.bottom + tooltip.offsetHeight + 2 * GAP < innerHeight;
    tooltip.style.left = `${Math.max(GAP, Math.min(left, innerWidth - tooltip.offsetWidth - GAP))}px`;
    tooltip.style.top = `${fitsBelow ? box.bottom + GAP : box.top - tooltip.offsetHeight - GAP}px`;
  }

  deactivate(): void {
    window.clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.hidden = true;
  }
}

strictInstances(TooltipManager);
