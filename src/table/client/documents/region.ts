import type { DocumentName } from "../../common/hierarchy.ts";
import type { Data } from "../../common/objects.ts";
import type { DocumentCollection } from "../core/collection.ts";
import { host, type Of } from "../core/host.ts";
import { TypeDataModel } from "../model/data-model.ts";
import { Document } from "../model/document.ts";
import type { Point } from "./grid.ts";
import { encloses, outline } from "./region-shapes.ts";

export class RegionDocument extends Document {
  static override documentName: DocumentName = "Region";
  declare parent: Of<"Scene">;
  declare color: string;
  declare shapes: Data[];
  declare behaviors: DocumentCollection<RegionBehavior>;

  /** Foundry joins shapes that overlap, and the table does not. */
  get polygons(): { points: number[] }[] | undefined {
    if (host.confirmedOnly) return undefined;
    return this.shapes.map((shape) => ({ points: outline(shape).flatMap(({ x, y }) => [x, y]) }));
  }

  /** Each shape adds to those before it, or as a hole is cut out of them. Elevation is not tested. */
  testPoint(point: Point): boolean {
    const top = this.shapes.findLast((shape) => encloses(outline(shape), point));
    return top !== undefined && !top.hole;
  }
}

export class RegionBehavior extends Document {
  static override documentName: DocumentName = "RegionBehavior";
  declare parent: RegionDocument;
  declare type: string;
  declare disabled: boolean;

  get region(): RegionDocument {
    return this.parent;
  }

  get scene(): Of<"Scene"> {
    return this.parent.parent;
  }

  get active(): boolean {
    return !this.disabled;
  }
}

/** The base of a behaviour's `system` data. The table raises no region events. */
export class RegionBehaviorType extends TypeDataModel {
  declare parent: RegionBehavior;

  get behavior(): RegionBehavior {
    return this.parent;
  }

  get region(): RegionDocument {
    return this.parent.region;
  }

  get scene(): Of<"Scene"> {
    return this.parent.scene;
  }
}
