import * as v from "valibot";
import { parseFormula } from "../../engine/index.ts";
import { cliText } from "../english.ts";

// The small values of which a scenario is made.

export const Id = v.pipe(v.string(), v.nonEmpty());
export const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const Coordinate = between(-10_000, 10_000);
export const Feet = between(0, 100_000);
export const Plus = whole(-99, 99);
export const Count = whole(0, 9999);
export const Square = v.strictTuple([Coordinate, Coordinate]);
export const Flag = v.optional(v.boolean(), false);

export const readBy = (read: (text: string) => unknown, complaint: string): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check(
      (text) => read(text) !== null,
      ({ input }) => cliText(complaint, { text: input }),
    ),
  );
export const Formula = readBy(parseFormula, "notFormula");

/** A list whose length is checked before its entries are. */
export function listOf<Input, Output>(
  entry: v.GenericSchema<Input, Output>,
  most: number,
): v.GenericSchema<unknown, Output[]> {
  const fits = (input: unknown): boolean => !Array.isArray(input) || input.length <= most;
  return v.pipe(
    v.unknown(),
    v.check(fits, () => cliText("atMost", { most })),
    v.array(entry),
  );
}

/** A value with a short form, which is written out before it is checked. */
export function orShort<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  inFull: (input: unknown) => unknown,
): v.GenericSchema<unknown, Output> {
  return v.pipe(v.unknown(), v.transform(inFull), schema);
}

/** A list, or its one entry alone. */
export function oneOrList<Input, Output>(
  entry: v.GenericSchema<Input, Output>,
  most: number,
): v.GenericSchema<unknown, Output[]> {
  const one = v.pipe(
    entry,
    v.transform((value) => [value]),
  );
  const list = listOf(entry, most);
  return v.lazy((input) => (Array.isArray(input) ? list : one));
}
