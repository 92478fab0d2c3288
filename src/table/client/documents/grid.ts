import { GRID_DIAGONALS, GRID_TYPES } from "../../common/constants.ts";
import { asText, type Data, getProperty } from "../../common/objects.ts";
import { host } from "../core/host.ts";
import { strictInstances } from "../core/strict.ts";
import { HEX_CORNERS, HEX_HEIGHT, hexAt, hexCentre, hexSteps, type Point } from "./hexes.ts";

export type { Point };

/** A cell's row and column. */
export interface Offset {
  i: number;
  j: number;
}

export interface Measurement {
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
}

const diagonalRule = (): number => Number(getProperty(host.manifest, "grid.diagonals") ?? GRID_DIAGONALS.EQUIDISTANT);

/** What `count` diagonal steps cost, in squares, under each diagonal rule. */
function diagonalCost(count: number): number {
  const costs = [count, count * Math.SQRT2, count * 1.5, count * 2, Math.floor(count * 1.5), Math.ceil(count * 1.5)];
  return costs[diagonalRule()] ?? count * 2;
}

const SQUARE_CORNERS = [-0.5, 0.5].flatMap((x) => [x, -x].map((y) => ({ x, y })));

/** A scene's grid: squares, hexes or none. */
export class Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  readonly diagonals: number | undefined;

  constructor(source: Data) {
    this.type = Number(source.type);
    this.size = Number(source.size);
    this.distance = Number(source.distance);
    this.units = asText(source.units);
    this.diagonals = this.isSquare && !host.confirmedOnly ? diagonalRule() : undefined;
  }

  get isSquare(): boolean {
    return this.type === GRID_TYPES.SQUARE;
  }

  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  get isHexagonal(): boolean {
    return !this.isSquare && !this.isGridless;
  }

  get columns(): boolean {
    return this.type >= GRID_TYPES.HEXODDQ;
  }

  get even(): boolean {
    return this.type === GRID_TYPES.HEXEVENR || this.type === GRID_TYPES.HEXEVENQ;
  }

  get sizeX(): number {
    return this.size * (this.columns ? HEX_HEIGHT : 1);
  }

  get sizeY(): number {
    return this.size * (this.isHexagonal && !this.columns ? HEX_HEIGHT : 1);
  }

  getOffset(point: Point): Offset {
    if (this.isGridless) return { i: Math.floor(point.y), j: Math.floor(point.x) };
    if (this.isSquare) return { i: Math.floor(point.y / this.size), j: Math.floor(point.x / this.size) };
    const { row, column } = hexAt(this._scaled(point, 1 / this.size), this.even);
    return this.columns ? { i: column, j: row } : { i: row, j: column };
  }

  getCenterPoint(where: Point | Offset): Point {
    const { i, j } = "i" in where ? where : this.getOffset(where);
    if (this.isGridless) return { x: j, y: i };
    if (this.isSquare) return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
    return this._scaled(this.columns ? hexCentre(j, i, this.even) : hexCentre(i, j, this.even), this.size);
  }

  getVertices(where: Point | Offset): Point[] {
    if (this.isGridless) return [];
    const centre = this.getCenterPoint(where);
    const corners = (this.isSquare ? SQUARE_CORNERS : HEX_CORNERS).map((corner) => this._scaled(corner, this.size));
    return corners.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }));
  }

  measurePath(points: Point[]): Measurement {
    let [spaces, diagonals, length] = [0, 0, 0];
    for (const [index, to] of points.entries()) {
      const from = points[index - 1] ?? to;
      const step = this._scaled({ x: to.x - from.x, y: to.y - from.y }, 1 / this.size);
      const [across, down] = [Math.round(Math.abs(step.x)), Math.round(Math.abs(step.y))];
      if (this.isHexagonal) spaces += hexSteps(step);
      else if (this.isSquare) spaces += Math.max(across, down);
      if (this.isSquare) diagonals += Math.min(across, down);
      length += Math.hypot(step.x, step.y);
    }
    const distance = (this.isGridless ? length : spaces - diagonals + diagonalCost(diagonals)) * this.distance;
    return { distance, cost: distance, spaces, diagonals };
  }

  /** Where a token's corner comes to rest. */
  _snap({ x, y }: Point): Point {
    if (this.isGridless) return { x: Math.round(x), y: Math.round(y) };
    const centre = this.getCenterPoint({ x: x + this.sizeX / 2, y: y + this.sizeY / 2 });
    return { x: Math.round(centre.x - this.sizeX / 2), y: Math.round(centre.y - this.sizeY / 2) };
  }

  /** The places passed on a straight move, without the start. */
  _steps(from: Point, to: Point): Point[] {
    const count = Math.max(1, this.measurePath([from, to]).spaces);
    const between = Array.from({ length: count - 1 }, (_, index) => {
      const share = (index + 1) / count;
      return this._snap({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    });
    return [...between, to];
  }

  /** Scales a point, and turns columns into rows or back. */
  private _scaled({ x, y }: Point, factor: number): Point {
    return this.columns ? { x: y * factor, y: x * factor } : { x: x * factor, y: y * factor };
  }
}

strictInstances(Grid);
