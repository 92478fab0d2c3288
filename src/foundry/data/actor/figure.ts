/* eslint-disable @typescript-eslint/explicit-function-return-type -- the stored type is inferred from the schema */
import { SIZES } from "../../../engine/index.ts";
import { amount, choice, integer, richText, text } from "../lenient-fields.ts";

/** What characters and monsters both store. */
export function figureSchema() {
  return {
    // A new figure has an average hit die, so that it does not start the game down.
    hp: new foundry.data.fields.SchemaField({ value: integer(4, { min: 0 }), max: integer(4, { min: 0 }) }),
    /** Natural AC, before armour. */
    ac: integer(9),
    /** In inches. */
    move: amount(12),
    size: choice(SIZES, "man"),
    /** The id of the weapon in hand, or "". */
    inHand: text(),
    notes: richText(),
  };
}
