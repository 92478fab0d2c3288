import { boxAround, Buckets } from "./buckets.ts";
import type { Point, Wall } from "./types.ts";

/** So few are quicker to try than to look up. */
const FEW = 12;
/** In cells. It covers the slack with which a line is said to touch a wall. */
const MARGIN = 0.05;

/** No one changes a list of walls, so it is filed once. */
const filed = new WeakMap<readonly Wall[], Buckets<Wall>>();

function bucketsOf(walls: readonly Wall[]): Buckets<Wall> {
  const known = filed.get(walls);
  if (known) return known;
  const buckets = new Buckets<Wall>();
  for (const wall of walls) buckets.add(wall, boxAround([wall.a, wall.b], MARGIN));
  filed.set(walls, buckets);
  return buckets;
}

/** Of the walls that may lie on a line, those that pass the test. They are in no order, and one may come twice. */
export function wallsOn(walls: readonly Wall[], from: Point, to: Point, test: (wall: Wall) => boolean): Wall[] {
  return walls.length <= FEW ? walls.filter(test) : bucketsOf(walls).within(boxAround([from, to], 0), test);
}
