import type { Point } from "./types.ts";

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
export const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);

export function meanOf(points: readonly Point[]): Point {
  return times(points.reduce(plus, { x: 0, y: 0 }), 1 / Math.max(1, points.length));
}

/** One cell long, that many degrees clockwise from north. */
export function unitAt(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: Math.sin(radians), y: -Math.cos(radians) };
}

/** From one heading to another, clockwise positive. Tenths of a degree are coarse enough for equal angles to tie. */
export function degreesBetween(from: Point, to: Point): number {
  const degrees = (Math.atan2(cross(from, to), dot(from, to)) * 180) / Math.PI;
  return (Math.sign(degrees) * Math.round(Math.abs(degrees) * 10)) / 10;
}
