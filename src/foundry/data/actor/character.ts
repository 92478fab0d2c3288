/* eslint-disable @typescript-eslint/explicit-function-return-type -- the stored type is inferred from the schema */
import { flag, integer, text } from "../lenient-fields.ts";
import { figureSchema } from "./figure.ts";

export const ABILITIES = ["str", "int", "wis", "dex", "con", "cha"] as const;

function characterSchema() {
  const score = () => integer(10, { min: 1 });
  return {
    ...figureSchema(),
    /** Open, so that a module's class survives while the module is off. */
    class: text("fighter"),
    level: integer(1, { min: 0 }),
    /** A hireling checks morale, with its loyalty added. A player character never does. */
    hireling: flag(false),
    morale: integer(0),
    abilities: new foundry.data.fields.SchemaField({
      str: score(),
      int: score(),
      wis: score(),
      dex: score(),
      con: score(),
      cha: score(),
    }),
  };
}

type Schema = ReturnType<typeof characterSchema>;

export class CharacterData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return characterSchema();
  }
}
