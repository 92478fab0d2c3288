import { asText, type Data, expandObject, getProperty } from "../../common/objects.ts";
import { el } from "../core/dom.ts";
import { host } from "../core/host.ts";
import { t, typeLabel } from "../core/i18n.ts";
import { Document } from "../model/document.ts";
import { ApplicationV2 } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { AppOptions } from "./options.ts";
import { ask, formGroup } from "./questions.ts";

function documentOf({ document }: Data): Document {
  if (!(document instanceof Document)) throw new Error("A sheet is constructed with one object: {document}.");
  return document;
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage: this.#editImage },
    form: { handler: this.#save },
  };

  get document(): Document {
    return documentOf(this.options);
  }

  override get title(): string {
    const { documentName, name, _source } = this.document;
    return _source.type ? `${typeLabel(documentName, asText(_source.type))}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(host.user, asText(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(host.user, asText(this.options.editPermission));
  }

  override _initializeApplicationOptions(given: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${documentOf(given).uuid.replaceAll(".", "-")}`;
    return super._initializeApplicationOptions({ ...given, uniqueId });
  }

  override _canRender(): boolean {
    if (!this.isVisible) host.notifications.warn(t("Sheet.Private"));
    return this.isVisible;
  }

  override async _prepareContext(options: Data): Promise<Data> {
    const { document, isEditable: editable } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable };
    return { ...(await super._prepareContext(options)), ...own, user: host.user, rootId: this.id };
  }

  override async _onFirstRender(_context: Data, _options: Data): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: Data): Promise<void> {
    if (this.isEditable) return;
    const controls = this.window.content?.querySelectorAll("input, select, textarea, button, prose-mirror") ?? [];
    for (const control of controls) control.toggleAttribute("disabled", true);
  }

  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  /** One invalid field stops the whole form. */
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const changes = this._processFormData(event, form, formData);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }

  static async #save(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
  ): Promise<void> {
    if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
  }

  static async #editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    const path = target.dataset.edit;
    if (!path || !(target instanceof HTMLImageElement)) throw new Error("editImage needs an <img> with data-edit.");
    const value = asText(getProperty(this.document._source, path));
    const answer = await ask(t("Sheet.Picture"), formGroup(t("Sheet.Path"), el("input", { name: "path", value })));
    if (answer?.path) await this.document.update({ [path]: answer.path });
  }
}
