import { SchemaField } from "../../common/fields/nested.ts";
import { asData, asText, type Data, expandObject, getProperty, mergeObject } from "../../common/objects.ts";

const KEY_SHAPE = /^[A-Z][A-Z0-9_]+(\.[\w-]+)+$/;

export const i18n = {
  lang: "en",
  translations: asData({}),

  has: (key: string): boolean => typeof getProperty(i18n.translations, key) === "string",

  /** Foundry shows a missing key as it is. The table does too, and reports it, since a user would see it. */
  localize(key: string): string {
    const text = getProperty(i18n.translations, key);
    if (typeof text === "string") return text;
    if (KEY_SHAPE.test(key)) console.error(`No translation is loaded for "${key}".`);
    return key;
  },

  format: (key: string, data: Data = {}): string =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => String(data[name])),

  getListFormatter: (options?: Intl.ListFormatOptions): Intl.ListFormat => new Intl.ListFormat(i18n.lang, options),
};

/** One of the table's own strings. */
export const t = (key: string, data?: Data): string => i18n.format(`TABLE.${key}`, data);

export function typeLabel(documentName: string, type: string): string {
  const key = `TYPES.${documentName}.${type}`;
  return i18n.has(key) ? i18n.localize(key) : type;
}

export async function loadTranslations(path: string): Promise<void> {
  const response = await fetch(path);
  mergeObject(i18n.translations, expandObject(asData(await response.json())));
}

/** Gives a model's fields the labels and hints under its `LOCALIZATION_PREFIXES`. Later prefixes win. */
export function localizeSchema(schema: SchemaField, prefixes: readonly string[], path = "FIELDS"): void {
  for (const [name, field] of schema.entries()) {
    for (const prefix of prefixes) {
      const { label, hint } = asData(getProperty(i18n.translations, `${prefix}.${path}.${name}`));
      field.label = asText(label) || field.label;
      field.hint = asText(hint) || field.hint;
    }
    if (field instanceof SchemaField) localizeSchema(field, prefixes, `${path}.${name}`);
  }
}
