/* eslint-disable @typescript-eslint/explicit-function-return-type -- the stored type is inferred from the schema */
import { flag, optionalAmount } from "./lenient-fields.ts";

function spaceSchema() {
  return {
    /** In the scene's units. Null leaves it to the rest of the scene. */
    ceiling: optionalAmount({ integer: false }),
    width: optionalAmount({ integer: false }),
    vast: flag(false),
  };
}

type Schema = ReturnType<typeof spaceSchema>;

/** A region's own room to fight in. It does nothing by itself: the map is read from it. */
export class SpaceBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<Schema> {
  static override LOCALIZATION_PREFIXES = ["TARGET20.Space"];

  static override defineSchema(): Schema {
    return spaceSchema();
  }
}
