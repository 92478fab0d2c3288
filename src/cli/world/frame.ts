import type { Battle, Point } from "../../engine/index.ts";

/** Cells of open ground to the east and south of everything. */
const MARGIN = 3;
/** Two rows of hexes, after which the pattern repeats. */
export const TWO_ROWS = Math.sqrt(3);

/** Where a battle lies on a scene, which has nothing west or north of 0. Lengths are in cells. */
export interface Frame {
  shift: Point;
  width: number;
  height: number;
}

function pointsOf({ figures, map }: Battle): Point[] {
  const places = figures.flatMap(({ place }) => place ?? []);
  return [
    ...places.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width - 1, y: y + height - 1 },
    ]),
    ...(map?.walls.flatMap(({ a, b }) => [a, b]) ?? []),
  ];
}

export function frameOf(battle: Battle): Frame {
  const points = pointsOf(battle);
  const kind = battle.map?.grid.kind;
  const along = (axis: "x" | "y", period: number): [number, number] => {
    const least = points.reduce((low, point) => Math.min(low, point[axis]), 0);
    const most = points.reduce((high, point) => Math.max(high, point[axis]), least);
    const shift = least < 0 ? Math.ceil((MARGIN - least) / period) * period : 0;
    return [shift, Math.ceil(most + shift + MARGIN)];
  };
  const [x, width] = along("x", kind === "hex-columns" ? TWO_ROWS : 1);
  const [y, height] = along("y", kind === "hex-rows" ? TWO_ROWS : 1);
  return { shift: { x, y }, width, height };
}

export function onScene({ shift }: Frame, { x, y }: Point): Point {
  return { x: x + shift.x, y: y + shift.y };
}
