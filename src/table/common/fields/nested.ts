import { asData, type Data, isData, isList } from "../objects.ts";
import { DataField, type FieldOptions } from "./field.ts";

export type Fields = Record<string, DataField>;

export class SchemaField extends DataField {
  readonly fields: Fields;

  constructor(fields: Fields, options: FieldOptions = {}) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) field.attach(this, name);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  getField(path: string): DataField | undefined {
    const [name = "", ...rest] = path.split(".");
    const field = this.fields[name];
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  override initialize(value: unknown): unknown {
    if (!isData(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name])]));
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): Data {
    const source = asData(value);
    const entries = this.entries().map(([name, field]): [string, unknown] => [name, field.clean(source[name], source)]);
    return Object.fromEntries(entries.filter(([, cleaned]) => cleaned !== undefined));
  }

  protected override _problems(value: unknown, path: string): string[] {
    return this.entries().flatMap(([name, field]) =>
      field.problems(asData(value)[name], path ? `${path}.${name}` : name),
    );
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = element;
    element.attach(this, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override initialize(value: unknown): unknown {
    return isList(value) ? value.map((entry) => this.element.initialize(entry)) : value;
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  protected override _cast(value: unknown): unknown[] {
    // A form that names inputs by index sends an object, which replaces the whole array.
    const entries = isData(value) ? Object.values(value) : value instanceof Set ? [...value] : [value].flat();
    return entries.map((entry) => this.element.clean(entry));
  }

  protected override _problems(value: unknown, path: string): string[] {
    if (!isList(value)) return [`${path}: must be an array`];
    if (value.length < this.min || value.length > this.max) return [`${path}: has the wrong number of elements`];
    return value.flatMap((entry, index) => this.element.problems(entry, `${path}.${index}`));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    const entries = super.initialize(value);
    return isList(entries) ? new Set(entries) : entries;
  }
}
