import type { Point } from "./types.ts";

/** A rectangle of the map, in cells. */
export interface Box {
  west: number;
  north: number;
  east: number;
  south: number;
}

export function boxAround(a: Point, b: Point, margin: number): Box {
  return {
    west: Math.min(a.x, b.x) - margin,
    north: Math.min(a.y, b.y) - margin,
    east: Math.max(a.x, b.x) + margin,
    south: Math.max(a.y, b.y) + margin,
  };
}

export function boxAroundBoth(a: Box, b: Box): Box {
  return {
    west: Math.min(a.west, b.west),
    north: Math.min(a.north, b.north),
    east: Math.max(a.east, b.east),
    south: Math.max(a.south, b.south),
  };
}

interface Filed<Thing> extends Box {
  thing: Thing;
}

/** A bucket is so many cells square. */
const CELLS = 4;
/** Whatever lies further out is filed at the edge, so that every bucket has a small whole number for a key. */
const EDGE = 2 ** 13;
const MOST_BUCKETS_EACH = 64;

const lineOf = (cells: number): number => Math.max(-EDGE, Math.min(EDGE, Math.floor(cells / CELLS))) | 0;
const keyOf = (column: number, row: number): number => column * 4 * EDGE + row;
const countOf = (box: Box): number =>
  (lineOf(box.east) - lineOf(box.west) + 1) * (lineOf(box.south) - lineOf(box.north) + 1);

function sift<Thing>(bucket: Filed<Thing>[] | undefined, box: Box, found: Thing[]): void {
  if (!bucket) return;
  for (const { west, north, east, south, thing } of bucket) {
    if (west <= box.east && east >= box.west && north <= box.south && south >= box.north) found.push(thing);
  }
}

/** Things filed by where they lie, so that those in one part of the map are found without looking at the rest. */
export class Buckets<Thing> {
  readonly #buckets = new Map<number, Filed<Thing>[]>();
  /** Too big to file. */
  readonly #everywhere: Filed<Thing>[] = [];

  add(thing: Thing, box: Box): void {
    const { west, north, east, south } = box;
    const filed = { west, north, east, south, thing };
    if (countOf(box) > MOST_BUCKETS_EACH) {
      this.#everywhere.push(filed);
      return;
    }
    for (let column = lineOf(west); column <= lineOf(east); column++) {
      for (let row = lineOf(north); row <= lineOf(south); row++) {
        const bucket = this.#buckets.get(keyOf(column, row));
        if (bucket) bucket.push(filed);
        else this.#buckets.set(keyOf(column, row), [filed]);
      }
    }
  }

  /** For a thing that was filed at a single point. */
  remove(thing: Thing, { x, y }: Point): void {
    const bucket = this.#buckets.get(keyOf(lineOf(x), lineOf(y)));
    bucket?.splice(
      bucket.findIndex((filed) => filed.thing === thing),
      1,
    );
  }

  /** All whose boxes meet this one, in no order. One that lies in several buckets may come again. */
  within(box: Box): Thing[] {
    const found: Thing[] = [];
    sift(this.#everywhere, box, found);
    if (countOf(box) > this.#buckets.size) {
      for (const bucket of this.#buckets.values()) sift(bucket, box, found);
      return found;
    }
    for (let column = lineOf(box.west); column <= lineOf(box.east); column++) {
      for (let row = lineOf(box.north); row <= lineOf(box.south); row++)
        sift(this.#buckets.get(keyOf(column, row)), box, found);
    }
    return found;
  }
}
