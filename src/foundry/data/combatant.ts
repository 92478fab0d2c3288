/* eslint-disable @typescript-eslint/explicit-function-return-type -- the stored type is inferred from the schema */
import { type Bearing, type Facing, FACINGS, freshBearing } from "../../engine/index.ts";
import { choice, text } from "./lenient-fields.ts";
import { reviver } from "./stored-json.ts";

function combatantSchema() {
  return {
    /** "" leaves it to the token's disposition. */
    side: text(),
    facing: choice(FACINGS, "s"),
    bearingJson: text(),
  };
}

type Schema = ReturnType<typeof combatantSchema>;

const bearingIn = reviver(freshBearing);

export class CombatantData extends foundry.abstract.TypeDataModel<Schema, Combatant.Implementation> {
  static override defineSchema(): Schema {
    return combatantSchema();
  }

  /** What the figure has spent, and whom it is fighting. */
  get bearing(): Bearing {
    return { ...bearingIn(this.parent, this.bearingJson), facing: this.facing };
  }

  /** The update that stores a figure's bearing. */
  static storing(figure: Bearing): { facing: Facing; bearingJson: string } {
    const fields = Object.keys(freshBearing()).filter((field) => field !== "facing");
    const kept = Object.entries(figure).filter(([field]) => fields.includes(field));
    return { facing: figure.facing, bearingJson: JSON.stringify(Object.fromEntries(kept)) };
  }
}
