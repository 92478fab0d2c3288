import type { Data } from "../../common/objects.ts";
import { cleanHTML, el, parseHTML } from "../core/dom.ts";
import { JournalEntry } from "../documents/records.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { TextEditor } from "./text-editor.ts";

/** Shows a journal's pages one below the other, to read only. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-entry"],
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 760, height: 640 },
  };

  override async _renderHTML(): Promise<string> {
    const pages = this.document instanceof JournalEntry ? this.document.pages.contents : [];
    const articles = pages
      .sort((a, b) => a.sort - b.sort)
      .map(({ name, text }) => {
        const body = el("section", { class: "journal-page-content" }, parseHTML(cleanHTML(text.content)));
        return el("article", { class: "journal-entry-page" }, el("h2", {}, name), body);
      });
    return TextEditor.enrichHTML(el("div", {}, ...articles).innerHTML, { secrets: this.document.isOwner });
  }

  override _replaceHTML(html: unknown, content: HTMLElement): void {
    content.replaceChildren(parseHTML(String(html)));
  }
}
