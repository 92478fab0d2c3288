import { CLASSES, SIZES } from "../../../engine/index.ts";
import { ABILITIES } from "../../../campaign/characters/abilities.ts";
import type { Field, Fields } from "./fields.ts";
import { FigureSheet } from "./figure-sheet.ts";

export class CharacterSheet extends FigureSheet {
  static override DEFAULT_OPTIONS = { classes: ["t20-character"], position: { width: 680 } };

  protected override numbers(fields: Fields): { fields: Field[]; strip: Field[] } {
    return {
      fields: [
        fields.select("class", CLASSES, "Class"),
        fields.number("level"),
        fields.number("hp.value"),
        fields.number("hp.max"),
        fields.number("ac"),
        fields.number("move"),
        fields.select("size", SIZES, "Size"),
      ],
      strip: [
        ...ABILITIES.map((ability) => fields.number(`abilities.${ability}`)),
        fields.number("morale"),
        fields.checkbox("hireling"),
      ],
    };
  }
}
