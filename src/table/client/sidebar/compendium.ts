import type { Data } from "../../common/objects.ts";
import { instances } from "../apps/application.ts";
import { Panel } from "../apps/panel.ts";
import { el, icon } from "../core/dom.ts";
import { host, type Of } from "../core/host.ts";
import { entryList } from "./entries.ts";
import { AbstractSidebarTab } from "./tab.ts";

/** The window of one pack. It opens at the left, clear of a sheet in the middle. */
class Compendium extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 280, height: 620, top: 60, left: 64 },
  };
  readonly #pack: Of<"Pack">;

  constructor(id: string, pack: Of<"Pack">) {
    super({ id, window: { title: pack.title } });
    this.#pack = pack;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { documentName, folders, index } = this.#pack;
    const inFolder = (id: string | null): HTMLElement =>
      entryList(
        documentName,
        index.filter(({ folder }) => folder === id),
      );
    return [...folders.contents.flatMap(({ id, name }) => [el("h2", {}, name), inFolder(id)]), inFolder(null)];
  }
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  override async _renderHTML(): Promise<HTMLElement> {
    const rows = host.packs.map((pack) => {
      const id = `compendium-${pack.metadata.name}`;
      const onclick = (): unknown => (instances.get(id) ?? new Compendium(id, pack)).render({ force: true });
      const button = el("button", { type: "button", class: "entry-name", onclick }, pack.title);
      return el("li", { class: "directory-item compendium", "data-pack": pack.collection }, icon("book"), button);
    });
    return el("ol", { class: "directory-list plain" }, ...rows);
  }
}
