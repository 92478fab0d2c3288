import type { SchemaField } from "../../common/fields/nested.ts";
import { type DocumentName, embeddedIn, embeddedKey } from "../../common/hierarchy.ts";
import { asData, asList, asText, type Data, randomID } from "../../common/objects.ts";
import { coreSchema } from "../../common/schemas.ts";
import { DocumentCollection } from "../core/collection.ts";
import { Hooks, reportFailure } from "../core/hooks.ts";
import { host, type Of } from "../core/host.ts";
import { defineHidden, strictInstances } from "../core/strict.ts";
import { DataModel, type ModelOptions, TypeDataModel } from "./data-model.ts";

type Children = DocumentCollection<Of<"Document">>;

/** The reading half of a document: its `system` model, its embedded documents, and the order of their preparation. */
export class PreparedDocument extends DataModel {
  declare static documentName: DocumentName;
  declare ["constructor"]: typeof PreparedDocument;
  declare parent: Of<"Document"> | null;
  declare pack: string | null;
  declare collections: Record<string, Children>;
  declare _id: string | null;
  declare system: DataModel | Data | undefined;

  static override get schema(): SchemaField {
    return coreSchema(this.documentName);
  }

  static _modelFor(type: unknown): typeof DataModel | undefined {
    return this.schema.has("system") ? host.config[this.documentName].dataModels[asText(type) || "base"] : undefined;
  }

  static override _migrated(source: Data): Data {
    const data = super._migrated(source);
    const model = this._modelFor(data.type);
    return model && data.system ? { ...data, system: model._migrated(asData(data.system)) } : data;
  }

  static override cleanData(source: Data = {}): Data {
    const data = super.cleanData(source);
    const model = this._modelFor(data.type);
    if (model) data.system = model.cleanData(asData(data.system));
    for (const [key] of embeddedIn(this.documentName)) data[key] = asList(source[key]);
    return data;
  }

  static override _problems(source: Data): string[] {
    const problems = this._modelFor(source.type)?._problems(asData(source.system)) ?? [];
    return [...super._problems(source), ...problems.map((problem) => `system.${problem}`)];
  }

  get documentName(): DocumentName {
    return this.constructor.documentName;
  }

  get id(): string | null {
    return this._id;
  }

  getEmbeddedCollection(name: string): Children {
    const collection = this.collections[embeddedKey(this.documentName, name)];
    if (!collection) throw new Error(`${this.documentName} holds no ${name}.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, { strict = false } = {}): Of<"Document"> | undefined {
    return this.getEmbeddedCollection(name).get(id, { strict });
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const children of Object.values(this.collections)) for (const child of children) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  _safePrepareData(): void {
    reportFailure(`Preparing ${this.documentName} ${asText(this._id)}`, () => this.prepareData());
  }

  protected get _model(): TypeDataModel | undefined {
    return "system" in this._source && this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _configure(options: ModelOptions): void {
    defineHidden(this, "pack", options.pack ?? this.parent?.pack ?? null);
    defineHidden(this, "collections", {});
    for (const [key] of embeddedIn(this.documentName)) {
      this.collections[key] = new DocumentCollection();
      defineHidden(this, key, this.collections[key]);
    }
  }

  /** This runs inside the constructor, as in Foundry: a subclass's fields and `#private` members do not exist yet. */
  override _initialize(options: ModelOptions): void {
    super._initialize(options);
    const Model = this.constructor._modelFor(this._source.type);
    if (Model) {
      this.system = new Model(asData(this._source.system), { parent: this });
      this._source.system = this.system._source;
    }
    if ("folder" in this._source) this._linkFolder();
    this._link();
    for (const [key, name] of embeddedIn(this.documentName)) this._initializeChildren(key, name);
    if (!options.preparedByParent) this._safePrepareData();
  }

  /** Replaces stored ids and JSON by the objects that they stand for. */
  protected _link(): void {}

  /** A folder may be made or deleted after what is in it, so it is looked up when it is asked for. */
  private _linkFolder(): void {
    const get = (): Of<"Document"> | null =>
      (this.pack ? host.packs.get(this.pack)?.folders : host.world.Folder)?.get(this._source.folder) ?? null;
    Object.defineProperty(this, "folder", { get, configurable: true });
  }

  /** Keeps the instance of each child that is still there, since sheets and the map hold on to them. */
  private _initializeChildren(key: string, name: DocumentName): void {
    const children = this.getEmbeddedCollection(key);
    const before = new Map(children.entries());
    children.clear();
    children.invalidDocumentIds.clear();
    this._source[key] = asList(this._source[key]).map((data) => {
      const _id = asText(data._id) || randomID();
      try {
        const kept = before.get(_id);
        kept?._store(data);
        kept?._initialize({ preparedByParent: true });
        const child = kept ?? new (host.classOf(name))({ ...data, _id }, { parent: this, preparedByParent: true });
        children.set(_id, child);
        return child._source;
      } catch (error) {
        children.invalidDocumentIds.add(_id);
        Hooks.onError(`Loading ${name} ${_id}`, error);
        return data;
      }
    });
  }
}

strictInstances(PreparedDocument, ["level", "levels"]);
