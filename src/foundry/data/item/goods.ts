/* eslint-disable @typescript-eslint/explicit-function-return-type -- the stored type is inferred from the schema */
import { amount, richText } from "../lenient-fields.ts";

export const ITEM_STATES = ["ready", "dropped", "broken"] as const;

/** What every item stores. */
export function goodsSchema() {
  return {
    description: richText(),
    /** In coins. For an item with a quantity, the weight of one. */
    weight: amount(0),
    /** In gold pieces, for the item as it is sold. */
    cost: amount(0),
  };
}
