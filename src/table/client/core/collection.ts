import { getProperty } from "../../common/objects.ts";

/** A map that iterates over its values, with the array methods that Foundry's collections have. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<[string, T]> = []) {
    this.#entries = new Map(entries);
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  get(key: unknown, { strict = false } = {}): T | undefined {
    return strict ? this.require(key) : this.#entries.get(String(key));
  }

  require(key: unknown): T {
    const value = this.#entries.get(String(key));
    if (value === undefined) throw new Error(`The id "${String(key)}" does not exist in the collection.`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => getProperty(value, "name") === name);
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): Iterable<string> {
    return this.#entries.keys();
  }

  values(): Iterable<T> {
    return this.#entries.values();
  }

  entries(): Iterable<[string, T]> {
    return this.#entries.entries();
  }

  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, value: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this.contents) visit(value);
  }
}

/** The documents of one kind in the world, or inside one parent. */
export class DocumentCollection<T> extends Collection<T> {
  /** Documents whose stored data is not valid. They are left out of the collection. */
  readonly invalidDocumentIds = new Set<string>();
}
