import type { Point } from "./types.ts";

/** A rectangle of the map, by its north-west and south-east corners. */
export interface Box {
  least: Point;
  most: Point;
}

export function boxAround(points: readonly Point[], margin: number): Box {
  const least = { x: Infinity, y: Infinity };
  const most = { x: -Infinity, y: -Infinity };
  for (const { x, y } of points) {
    least.x = Math.min(least.x, x - margin);
    least.y = Math.min(least.y, y - margin);
    most.x = Math.max(most.x, x + margin);
    most.y = Math.max(most.y, y + margin);
  }
  return { least, most };
}

/** A bucket is so many cells square. */
const CELLS = 4;
/** Whatever lies further out is filed at the edge, so that every bucket has a small whole number for a key. */
const EDGE = 2 ** 13;
const MOST_BUCKETS_EACH = 64;

const lineOf = (cells: number): number => Math.max(-EDGE, Math.min(EDGE, Math.floor(cells / CELLS)));
const keyOf = (column: number, row: number): number => column * 4 * EDGE + row;

/** Things filed by where they lie, so that those in one part of the map are found without looking at the rest. */
export class Buckets<Thing> {
  readonly #buckets = new Map<number, Thing[]>();
  /** Too big to file. */
  readonly #everywhere: Thing[] = [];
  #extent = boxAround([], 0);

  add(thing: Thing, { least, most }: Box): void {
    const [west, east, north, south] = [lineOf(least.x), lineOf(most.x), lineOf(least.y), lineOf(most.y)];
    if ((east - west + 1) * (south - north + 1) > MOST_BUCKETS_EACH) {
      this.#everywhere.push(thing);
      return;
    }
    const extent = this.#extent;
    this.#extent = boxAround(this.#buckets.size > 0 ? [extent.least, extent.most, least, most] : [least, most], 0);
    for (let column = west; column <= east; column++) {
      for (let row = north; row <= south; row++) {
        const bucket = this.#buckets.get(keyOf(column, row));
        if (bucket) bucket.push(thing);
        else this.#buckets.set(keyOf(column, row), [thing]);
      }
    }
  }

  /** For a thing that was filed at a single point. */
  remove(thing: Thing, { x, y }: Point): void {
    const bucket = this.#buckets.get(keyOf(lineOf(x), lineOf(y)));
    bucket?.splice(bucket.indexOf(thing), 1);
  }

  /** Those that pass the test, of all that may lie in the box. One that lies in several buckets may come again. */
  within({ least, most }: Box, test: (thing: Thing) => boolean): Thing[] {
    const extent = this.#extent;
    const west = lineOf(Math.max(least.x, extent.least.x));
    const east = lineOf(Math.min(most.x, extent.most.x));
    const north = lineOf(Math.max(least.y, extent.least.y));
    const south = lineOf(Math.min(most.y, extent.most.y));
    const found = this.#everywhere.filter(test);
    if (east < west || south < north) return found;
    if ((east - west + 1) * (south - north + 1) > this.#buckets.size) {
      for (const bucket of this.#buckets.values()) sift(bucket, test, found);
      return found;
    }
    for (let column = west; column <= east; column++) {
      for (let row = north; row <= south; row++) sift(this.#buckets.get(keyOf(column, row)), test, found);
    }
    return found;
  }
}

function sift<Thing>(bucket: Thing[] | undefined, test: (thing: Thing) => boolean, found: Thing[]): void {
  if (bucket) for (const thing of bucket) if (test(thing)) found.push(thing);
}
