// Options that are typed in: "pike, lance" for a list, and "8: 1, 12: 3" for a table.
import { isAllowed, type Option, type OptionValue } from "../../../engine/index.ts";

export function optionText(value: OptionValue): string {
  if (typeof value !== "object") return String(value);
  return (Array.isArray(value) ? value : Object.entries(value).map((entry) => entry.join(": "))).join(", ");
}

/** Undefined if the text is not in the option's form. */
export function typedValue(option: Option, text: string): OptionValue | undefined {
  const parts = text
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
  const rows = parts.map((part) => /^(\S+?)\s*:\s*(\d+)$/.exec(part) ?? []);
  const value =
    option.form === "words" ? parts : Object.fromEntries(rows.map(([, key = "", count]) => [key, Number(count)]));
  return isAllowed(option, value) ? value : undefined;
}
