import { SIZES } from "../../../engine/index.ts";
import { FANTASTIC } from "../../data/actor/monster.ts";
import type { Field, Fields } from "./fields.ts";
import { FigureSheet } from "./figure-sheet.ts";

export class MonsterSheet extends FigureSheet {
  static override DEFAULT_OPTIONS = { classes: ["t20-monster"], position: { width: 600 } };

  protected override numbers(fields: Fields): { fields: Field[]; strip: Field[] } {
    return {
      fields: [
        fields.text("hd", "hit-dice"),
        fields.number("hp.value"),
        fields.number("hp.max"),
        fields.number("ac"),
        fields.number("move"),
      ],
      strip: [
        fields.number("natural.blows"),
        fields.text("natural.damage", "formula"),
        fields.number("morale"),
        fields.select("size", SIZES, "Size"),
        fields.select("fantastic", FANTASTIC, "Actor.Fantastic", "Actor.Fantastic.auto"),
        fields.checkbox("fearless"),
      ],
    };
  }
}
