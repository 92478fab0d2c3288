import type { WorldName } from "../../common/hierarchy.ts";
import { asText, type Data, getProperty, setProperty } from "../../common/objects.ts";
import type { Pack, PackMetadata } from "../../common/protocol.ts";
import { Collection } from "../core/collection.ts";
import { host } from "../core/host.ts";
import { strictInstances } from "../core/strict.ts";
import type { Document } from "./document.ts";

/** A read-only compendium. It holds the documents that have been asked for, and an index of all. */
export class CompendiumCollection extends Collection<Document> {
  readonly collection: string;
  readonly metadata: PackMetadata & { id: string; packageName: string };
  readonly documentName: WorldName;
  readonly title: string;
  readonly locked = true;
  readonly index = new Collection<Data>();
  readonly folders: Collection<Document>;
  readonly #records: Data[];

  constructor({ metadata, documents, folders }: Pack) {
    super();
    const pack = `${host.manifest.id}.${metadata.name}`;
    this.collection = pack;
    this.metadata = { ...metadata, id: pack, packageName: host.manifest.id };
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.#records = documents;
    this.folders = new Collection(
      folders.map((data) => [asText(data._id), new (host.classOf("Folder"))(data, { pack })]),
    );
    for (const { _id, name, img, type, folder, sort } of documents) {
      const uuid = `Compendium.${pack}.${metadata.type}.${asText(_id)}`;
      this.index.set(asText(_id), { _id, name, img, type, folder, sort, uuid });
    }
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const record of this.#records) {
      for (const field of fields) setProperty(this.index.require(record._id), field, getProperty(record, field));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    const record = this.#records.find(({ _id }) => _id === id);
    if (record && !this.has(id)) this.set(id, new (host.classOf(this.documentName))(record, { pack: this.collection }));
    return this.get(id);
  }

  async getDocuments(): Promise<Document[]> {
    for (const { _id } of this.#records) await this.getDocument(asText(_id));
    return this.contents;
  }
}

strictInstances(CompendiumCollection);
