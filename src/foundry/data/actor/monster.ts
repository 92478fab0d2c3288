/* eslint-disable @typescript-eslint/explicit-function-return-type -- the stored type is inferred from the schema */
import { choice, flag, integer, text } from "../lenient-fields.ts";
import { figureSchema } from "./figure.ts";

export const FANTASTIC = ["", "yes", "no"] as const;

function monsterSchema() {
  return {
    ...figureSchema(),
    /** Hit dice as the booklets print them: "1", "6+3", "1-1", "1/2". */
    hd: text("1"),
    natural: new foundry.data.fields.SchemaField({ blows: integer(1, { min: 0 }), damage: text("1d6") }),
    /** Added to the 2d6 of a morale check. */
    morale: integer(0),
    /** Whether it fights as a hero does. "" goes by its hit dice. */
    fantastic: choice(FANTASTIC, ""),
    fearless: flag(false),
  };
}

type Schema = ReturnType<typeof monsterSchema>;

export class MonsterData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return monsterSchema();
  }
}
