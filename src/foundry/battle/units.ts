import type { Point } from "../../engine/index.ts";

/** By the gamers' conversion, in which 3 m is 10 ft. Any other unit is taken for feet. */
export function feetPerUnit(scene: Scene.Implementation): number {
  const units = scene.grid.units.trim().toLowerCase();
  if (/^(m\.?|m[eè]t(re|er|ro)s?)$/.test(units)) return 10 / 3;
  return /^(yds?\.?|yards?)$/.test(units) ? 3 : 1;
}

export function toCells(scene: Scene.Implementation, { x, y }: Point): Point {
  return { x: x / scene.grid.size, y: y / scene.grid.size };
}

export function toPixels(scene: Scene.Implementation, { x, y }: Point): Point {
  return { x: Math.round(x * scene.grid.size), y: Math.round(y * scene.grid.size) };
}
