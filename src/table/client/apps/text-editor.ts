import { cleanHTML, el, parseHTML } from "../core/dom.ts";
import { strict } from "../core/strict.ts";
import { linkDocuments } from "./content-links.ts";
import { getDragEventData } from "./drag-drop.ts";

const implementation = strict("TextEditor", {
  getDragEventData,

  /** Takes out secrets and links documents. Inline rolls stay as they were typed. */
  async enrichHTML(html: string | null | undefined, { secrets = false } = {}): Promise<string> {
    const holder = el("div", {}, parseHTML(cleanHTML(html ?? "")));
    if (!secrets) for (const secret of holder.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    linkDocuments(holder);
    return holder.innerHTML;
  },
});

export const TextEditor = strict("TextEditor", { ...implementation, implementation });
