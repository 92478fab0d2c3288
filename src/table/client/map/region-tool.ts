/** The GM's region tool: a drag adds a rectangle, and a click opens the region under it. */
import type { Rectangle } from "pixi.js";
import { host } from "../core/host.ts";
import { t } from "../core/i18n.ts";
import type { Point } from "../documents/grid.ts";

/** On a grid of squares, the rectangle grows to whole squares. */
export async function addRegion({ left, top, right, bottom }: Rectangle): Promise<void> {
  const scene = host.viewedScene;
  if (!scene) return;
  const step = scene.grid.isSquare ? scene.grid.size : 1;
  const [x, y] = [Math.floor(left / step) * step, Math.floor(top / step) * step];
  const [width, height] = [Math.ceil(right / step) * step - x, Math.ceil(bottom / step) * step - y];
  const shapes = [{ type: "rectangle", x, y, width, height, rotation: 0, hole: false }];
  const name = t("Region.Name", { number: scene.regions.size + 1 });
  await scene.createEmbeddedDocuments("Region", [{ name, shapes }], { renderSheet: true });
}

export async function openRegionAt(point: Point): Promise<void> {
  const region = host.viewedScene?.regions.contents.findLast((candidate) => candidate.testPoint(point));
  await region?.sheet?.render({ force: true });
}
