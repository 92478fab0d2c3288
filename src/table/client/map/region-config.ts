/** The forms of a region and of its behaviours. */
import { asData, asText } from "../../common/objects.ts";
import { fieldGroups } from "../apps/field-controls.ts";
import { ask, formGroup, select } from "../apps/questions.ts";
import { el, icon, iconButton } from "../core/dom.ts";
import { host } from "../core/host.ts";
import { t, typeLabel } from "../core/i18n.ts";
import { DataModel } from "../model/data-model.ts";
import { ConfigSheet } from "./config-sheet.ts";

export class RegionConfig extends ConfigSheet {
  override async _renderHTML(): Promise<HTMLElement[]> {
    const rows = this.document.getEmbeddedCollection("RegionBehavior").map((behavior) => {
      const open = (): unknown => behavior.sheet?.render({ force: true });
      return el(
        "li",
        { class: "directory-item", "data-behavior-id": behavior.id },
        el("button", { type: "button", class: "entry-name", onclick: open }, behavior.name),
        iconButton("trash", t("Delete"), { onclick: () => behavior.delete() }),
      );
    });
    const add = el(
      "button",
      { type: "button", onclick: () => this.#addBehavior() },
      icon("plus"),
      t("Region.AddBehavior"),
    );
    const remove = el(
      "button",
      { type: "button", onclick: () => this.document.delete() },
      icon("trash"),
      t("Region.Delete"),
    );
    return [this._nameGroup(), el("ol", { class: "plain" }, ...rows), el("div", { class: "form-footer" }, add, remove)];
  }

  async #addBehavior(): Promise<void> {
    const label = (type: string): string => typeLabel("RegionBehavior", type);
    const types = Object.keys(asData(host.manifest.documentTypes.RegionBehavior));
    if (types.length === 0) {
      host.notifications.warn(t("Region.NoBehaviors"));
      return;
    }
    const choice = select(
      "type",
      types.map((type) => [type, label(type)]),
    );
    const type = asText((await ask(t("Region.AddBehavior"), formGroup(t("Type"), choice)))?.type);
    if (type)
      await this.document.createEmbeddedDocuments("RegionBehavior", [{ type, name: label(type) }], {
        renderSheet: true,
      });
  }
}

export class RegionBehaviorConfig extends ConfigSheet {
  override async _renderHTML(): Promise<HTMLElement[]> {
    const { system, _source } = this.document;
    const disabled = el("input", { type: "checkbox", name: "disabled", checked: _source.disabled === true });
    const own = system instanceof DataModel ? fieldGroups(system.schema, _source, "system") : [];
    return [this._nameGroup(), formGroup(t("Region.Disabled"), disabled), ...own];
  }
}
