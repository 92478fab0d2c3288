import { type Data, isList } from "../../common/objects.ts";
import { DocumentSheetV2 } from "../apps/document-sheet.ts";
import { formGroup } from "../apps/questions.ts";
import { el } from "../core/dom.ts";
import { t } from "../core/i18n.ts";

/** The base of the forms for a scene and what is in it. They are built without templates, and close on Save. */
export class ConfigSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    viewPermission: "OWNER",
    window: { contentClasses: ["standard-form", "scrollable"] },
    position: { width: 460 },
    form: { closeOnSubmit: true },
  };

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    const footer = el("footer", { class: "form-footer" }, el("button", { type: "submit" }, t("Save")));
    content.replaceChildren(...(isList(result) ? result : []).filter((node) => node instanceof Node), footer);
  }

  protected _nameGroup(): HTMLElement {
    return formGroup(t("Name"), el("input", { type: "text", name: "name", value: this.document.name }));
  }
}
