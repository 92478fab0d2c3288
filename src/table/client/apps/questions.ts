/** The small dialogs that the table itself asks. */
import { type Data, isData } from "../../common/objects.ts";
import { el } from "../core/dom.ts";
import { DialogV2 } from "./dialog.ts";

export function formGroup(label: string, control: HTMLElement, hint = ""): HTMLElement {
  const row = el("label", { class: "setting" }, el("span", {}, label), control);
  return el("div", { class: "form-group" }, row, hint !== "" && el("p", { class: "hint" }, hint));
}

export function select(name: string, choices: [value: string, label: string][], chosen?: unknown): HTMLSelectElement {
  const options = choices.map(([value, label]) => el("option", { value, selected: value === String(chosen) }, label));
  return el("select", { name }, ...options);
}

export async function confirm(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: el("p", {}, question).outerHTML })) === true;
}

/** Resolves to the values of `groups`, or to null if the dialog is dismissed. */
export async function ask(title: string, ...groups: HTMLElement[]): Promise<Data | null> {
  const answer = await DialogV2.input({ window: { title }, content: el("div", {}, ...groups) });
  return isData(answer) ? answer : null;
}
