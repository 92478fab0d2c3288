import { parseFormula, parseHitDice } from "../../../engine/index.ts";
import type { Check } from "./fields.ts";
import { sayInHtml } from "../../words.ts";

export type Input = HTMLInputElement | HTMLSelectElement;

const PASSES: Record<Check, (input: Input) => boolean> = {
  filled: ({ value }) => value.trim() !== "",
  // A number input that holds no number has an empty value.
  number: ({ value }) => value !== "",
  "optional-number": ({ validity }) => !validity.badInput,
  formula: ({ value }) => parseFormula(value) !== null,
  "hit-dice": ({ value }) => parseHitDice(value) !== null,
};

export function changedInput(event: Event): Input {
  // A cast and no instanceof, because a sheet in a detached window has that window's own element classes.
  return event.target as Input;
}

/** If what was typed cannot be saved, says why, puts the saved value back and returns true. */
export function refuseBadInput(input: Input): boolean {
  const failed = Object.entries(PASSES).find(([check, passes]) => input.dataset.check === check && !passes(input));
  if (!failed) return false;
  ui.notifications.error(
    sayInHtml(`Sheet.Refused.${failed[0]}`, { field: input.dataset.label ?? "", text: input.value }),
  );
  input.value = input.getAttribute("value") ?? "";
  return true;
}

export function isTicked(input: Input): boolean {
  return "checked" in input && input.checked;
}
