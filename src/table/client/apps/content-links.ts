/** `@UUID[...]{label}` in rich text: a link that opens its document, and can be dragged. */
import { asText, getProperty } from "../../common/objects.ts";
import { closest, el } from "../core/dom.ts";
import { fromUuid, fromUuidSync } from "../model/uuid.ts";
import { setDragEventData } from "./drag-drop.ts";

const LINK = /(@UUID\[[^\]]+\](?:{[^}]+})?)/;

function linkFor(source: string): HTMLElement {
  const [, uuid = "", label] = /\[([^\]]+)\](?:{(.+)})?/.exec(source) ?? [];
  const target = fromUuidSync(uuid);
  const text = label ?? (asText(getProperty(target, "name")) || uuid);
  if (!target) return el("a", { class: "content-link broken" }, text);
  const data = { "data-uuid": uuid, "data-type": uuid.split(".").at(-2) };
  return el("a", { class: "content-link", href: "#", draggable: "true", ...data }, text);
}

export function linkDocuments(root: Node): void {
  for (const node of [...root.childNodes]) {
    if (!(node instanceof Text)) linkDocuments(node);
    else node.replaceWith(...node.data.split(LINK).map((piece, index) => (index % 2 ? linkFor(piece) : piece)));
  }
}

export function listenToLinks(): void {
  const linkAt = ({ target }: Event): DOMStringMap | undefined => closest(target, "a.content-link[data-uuid]")?.dataset;
  document.addEventListener("click", (event) => {
    const link = linkAt(event);
    if (!link) return;
    event.preventDefault();
    void fromUuid(link.uuid).then((linked) => linked?.sheet?.render({ force: true }));
  });
  document.addEventListener("dragstart", (event) => {
    const link = linkAt(event);
    if (link) setDragEventData(event, { type: link.type, uuid: link.uuid });
  });
}
