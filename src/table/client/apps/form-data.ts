import { type Data, getProperty } from "../../common/objects.ts";

function cast(field: Element, value: string): unknown {
  const type = field.getAttribute("data-dtype") ?? field.getAttribute("type");
  if (type === "Number" || type === "number" || type === "range") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field: Element): unknown {
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!field.hasAttribute("value") || field.dataset.dtype === "Boolean") return field.checked;
    return field.checked ? cast(field, field.value) : null;
  }
  if (field instanceof HTMLSelectElement && field.multiple) return [...field.selectedOptions].map(({ value }) => value);
  return cast(field, String(getProperty(field, "value")));
}

function groupValue(fields: Element[]): unknown {
  if (fields.every((field) => field.matches("[type=radio]"))) {
    const chosen = fields.find((field) => field.matches(":checked"));
    return chosen ? valueOf(chosen) : null;
  }
  const values = fields.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

/** A form's values by name, flat and typed. Repeated names give a list, and an empty number gives null. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const fields = [...form.querySelectorAll(":is(input, select, textarea, prose-mirror)[name]:not(:disabled)")];
    for (const name of new Set(fields.map((field) => field.getAttribute("name") ?? ""))) {
      if (name) this.object[name] = groupValue(fields.filter((field) => field.getAttribute("name") === name));
    }
    for (const image of form.querySelectorAll("img[data-edit]")) {
      this.object[image.getAttribute("data-edit") ?? ""] = image.getAttribute("src");
    }
  }
}
