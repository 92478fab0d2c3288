/** Form controls made from a schema. */
import type { DataField } from "../../common/fields/field.ts";
import { ArrayField, SchemaField } from "../../common/fields/nested.ts";
import { BooleanField, choiceEntries, NumberField, ObjectField } from "../../common/fields/simple.ts";
import { asText, getProperty, isList } from "../../common/objects.ts";
import { el } from "../core/dom.ts";
import { i18n } from "../core/i18n.ts";
import { formGroup, select } from "./questions.ts";

function choicesOf(field: DataField): [string, string][] {
  return choiceEntries(getProperty(field, "choices")).map(([key, choice]) => [
    key,
    i18n.localize(asText(getProperty(choice, "label") ?? choice) || key),
  ]);
}

function controlFor(field: DataField, name: string, value: unknown): HTMLElement {
  const choices = choicesOf(field instanceof ArrayField ? field.element : field);
  if (choices.length > 0) {
    const optional = field.nullable || getProperty(field, "blank") === true;
    const list = select(name, optional ? [["", ""], ...choices] : choices, value);
    list.multiple = field instanceof ArrayField;
    if (isList(value))
      for (const option of list.options) option.toggleAttribute("selected", value.includes(option.value));
    return list;
  }
  if (field instanceof BooleanField) return el("input", { type: "checkbox", name, checked: value === true });
  if (field instanceof NumberField) {
    const limits = { min: field.min, max: field.max, step: field.step ?? (field.integer ? 1 : "any") };
    return el("input", { type: "number", name, value: typeof value === "number" ? value : null, ...limits });
  }
  const nested = field instanceof ArrayField || field instanceof ObjectField;
  return el("input", {
    type: "text",
    name,
    value: nested ? JSON.stringify(value) : asText(value),
    "data-dtype": nested && "JSON",
  });
}

/** One labelled control for each field under `path`, filled from the stored data. */
export function fieldGroups(schema: SchemaField, source: unknown, path: string): HTMLElement[] {
  return schema.entries().flatMap(([key, field]) => {
    const name = `${path}.${key}`;
    if (field instanceof SchemaField) return fieldGroups(field, source, name);
    const control = controlFor(field, name, getProperty(source, name));
    return formGroup(i18n.localize(field.label) || key, control, i18n.localize(field.hint));
  });
}
