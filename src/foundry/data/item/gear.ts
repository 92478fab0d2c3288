/* eslint-disable @typescript-eslint/explicit-function-return-type -- the stored type is inferred from the schema */
import { integer } from "../lenient-fields.ts";
import { goodsSchema } from "./goods.ts";

function gearSchema() {
  return { ...goodsSchema(), quantity: integer(1, { min: 0 }) };
}

type Schema = ReturnType<typeof gearSchema>;

export class GearData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return gearSchema();
  }
}
