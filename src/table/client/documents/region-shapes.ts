/** A region's shapes as polygons. */
import { type Data, isList } from "../../common/objects.ts";
import type { Point } from "./grid.ts";

const ELLIPSE_SIDES = 48;

/** A rectangle or an ellipse turns about its centre. */
function turned(centre: Point, corners: Point[], degrees: number): Point[] {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return corners.map(({ x, y }) => ({ x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos }));
}

export function outline(shape: Data): Point[] {
  const read = (key: string): number => Number(shape[key] ?? 0);
  if (shape.type === "rectangle") {
    const [across, down] = [read("width") / 2, read("height") / 2];
    const corners = [-1, 1].flatMap((side) => [side, -side].map((end) => ({ x: side * across, y: end * down })));
    return turned({ x: read("x") + across, y: read("y") + down }, corners, read("rotation"));
  }
  if (shape.type === "ellipse") {
    const angles = Array.from({ length: ELLIPSE_SIDES }, (_, index) => (2 * Math.PI * index) / ELLIPSE_SIDES);
    const rim = angles.map((angle) => ({ x: read("radiusX") * Math.cos(angle), y: read("radiusY") * Math.sin(angle) }));
    return turned({ x: read("x"), y: read("y") }, rim, read("rotation"));
  }
  const flat = isList(shape.points) ? shape.points.map(Number) : [];
  return flat.flatMap((x, index) => (index % 2 ? [] : { x, y: flat[index + 1] ?? 0 }));
}

export function encloses(corners: Point[], { x, y }: Point): boolean {
  const crossings = corners.filter((a, index) => {
    const b = corners.at(index - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}
