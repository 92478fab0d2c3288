/** The rows of a directory or a compendium: click to open, drag to use. */
import { asText, type Data } from "../../common/objects.ts";
import { setDragEventData } from "../apps/drag-drop.ts";
import { el } from "../core/dom.ts";
import { fromUuid } from "../model/uuid.ts";

export function entryList(documentName: string, entries: Data[]): HTMLElement {
  const rows = entries
    .toSorted((a, b) => asText(a.name).localeCompare(asText(b.name)))
    .map(({ _id, uuid, name, img }) => {
      const open = async (): Promise<unknown> => (await fromUuid(asText(uuid)))?.sheet?.render({ force: true });
      const ondragstart = (event: Event): void => setDragEventData(event, { type: documentName, uuid });
      return el(
        "li",
        { class: "directory-item entry document", "data-entry-id": asText(_id), draggable: "true", ondragstart },
        asText(img) !== "" && el("img", { class: "thumbnail", src: asText(img), alt: "", draggable: "false" }),
        el("button", { type: "button", class: "entry-name", onclick: open }, asText(name)),
      );
    });
  return el("ol", { class: "directory-list plain" }, ...rows);
}
