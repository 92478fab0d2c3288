import { type Data, deepClone, getProperty, isData, isList } from "../objects.ts";
import { DataField, type FieldOptions } from "./field.ts";

/** A field's `choices` (a list, an object, or a function that gives either) as values with their labels. */
export function choiceEntries(choices: unknown): [string, unknown][] {
  const given: unknown = typeof choices === "function" ? Reflect.apply(choices, undefined, []) : choices;
  if (isList(given)) return given.map((value) => [String(value), value]);
  return isData(given) ? Object.entries(given) : [];
}

function choiceProblems(choices: unknown, value: string | number, path: string): string[] {
  const allowed = !choices || choiceEntries(choices).some(([key]) => key === String(value));
  return allowed ? [] : [`${path}: ${value} is not a valid choice`];
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: unknown;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  static override get _defaults(): Data {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    const number = this.integer ? Math.round(value) : value;
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _problems(value: unknown, path: string): string[] {
    if (typeof value !== "number" || !Number.isFinite(value)) return [`${path}: must be a number`];
    if (this.positive && value <= 0) return [`${path}: must be a positive number`];
    return choiceProblems(this.choices, value, path);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: unknown;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  override clean(value: unknown, source?: Data): unknown {
    const cleaned = super.clean(value, source);
    return cleaned === "" && !this.blank && this.nullable ? null : cleaned;
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  protected override _cast(value: unknown): string {
    return String(value);
  }

  protected override _cleanType(value: unknown): unknown {
    return this.trim && typeof value === "string" ? value.trim() : value;
  }

  protected override _problems(value: unknown, path: string): string[] {
    if (typeof value !== "string") return [`${path}: must be a string`];
    if (value === "") return this.blank ? [] : [`${path}: may not be a blank string`];
    return choiceProblems(this.choices, value, path);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

/** Stores JSON text, and gives the model the parsed value. */
export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false };
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" && value ? JSON.parse(value) : value;
  }

  protected override _cast(value: unknown): string {
    return typeof value === "string" && (value === "" || isJSON(value)) ? value : JSON.stringify(value);
  }
}

function isJSON(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): Data {
    return isData(value) ? deepClone(value) : {};
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }

  protected override _cast(value: unknown): string {
    return super._cast(getProperty(value, "_id") ?? value);
  }

  protected override _problems(value: unknown, path: string): string[] {
    return /^[A-Za-z0-9]{16}$/.test(String(value)) ? [] : [`${path}: must be an id of 16 letters or digits`];
  }
}
