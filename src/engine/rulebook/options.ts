export type OptionValue = string | number | boolean;
export type OptionValues = Record<string, OptionValue>;

/** A rule's option. Settings forms are generated from these. */
export interface Option<Value extends OptionValue = OptionValue> {
  initial: Value;
  choices: readonly Value[];
}

/** The first choice is the default. */
export function oneOf<const Value extends OptionValue>(initial: Value, ...others: Value[]): Option<Value> {
  return { initial, choices: [initial, ...others] };
}

export function wholeNumber(initial: number, { from, to }: { from: number; to: number }): Option<number> {
  return { initial, choices: Array.from({ length: to - from + 1 }, (_, index) => from + index) };
}
