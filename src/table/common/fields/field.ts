import { type Data, deepClone } from "../objects.ts";

export interface FieldOptions extends Data {
  /** Refuses a value by returning false or throwing. */
  validate?: (value: unknown, options: Data) => unknown;
}

/** One entry of a schema: cleans a value, says what is wrong with it, and turns it into what the model holds. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  readonly options: FieldOptions;
  name = "";
  parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : fallback);
    }
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Makes this field a member of another. A field has one place, so a schema must be built from fresh fields. */
  attach(parent: DataField, name: string): void {
    if (this.parent) throw new Error(`The field "${name}" already belongs to a schema and cannot be reused.`);
    this.parent = parent;
    this.name = name;
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  clean(value: unknown, source: Data = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given));
  }

  /** Everything that is wrong with a cleaned value, each as "path: cause". */
  problems(value: unknown, path: string): string[] {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    const problems = this._problems(value, path);
    if (problems.length > 0) return problems;
    try {
      return this.options.validate?.(value, {}) === false ? [`${path}: is not a valid value`] : [];
    } catch (error) {
      return [`${path}: ${String(error)}`];
    }
  }

  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  /** Applies the field's options to a value that has been cast. */
  protected _cleanType(value: unknown): unknown {
    return value;
  }

  protected _problems(_value: unknown, _path: string): string[] {
    return [];
  }
}
