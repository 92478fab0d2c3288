import { GRID_DIAGONALS, GRID_TYPES } from "../../common/constants.ts";
import { asText, type Data, getProperty } from "../../common/objects.ts";
import { host } from "../core/host.ts";
import { strictInstances } from "../core/strict.ts";

export interface Point {
  x: number;
  y: number;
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

/** A scene's grid. Only squares are drawn and snapped to; any other grid is measured in straight lines. */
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

  measurePath(points: Point[]): Measurement {
    let [spaces, diagonals, length] = [0, 0, 0];
    for (const [index, to] of points.entries()) {
      const from = points[index - 1] ?? to;
      const [across, down] = [Math.abs(to.x - from.x) / this.size, Math.abs(to.y - from.y) / this.size];
      spaces += Math.max(Math.round(across), Math.round(down));
      diagonals += Math.min(Math.round(across), Math.round(down));
      length += Math.hypot(across, down);
    }
    const distance = (this.isSquare ? spaces - diagonals + diagonalCost(diagonals) : length) * this.distance;
    return { distance, cost: distance, spaces: this.isSquare ? spaces : 0, diagonals: this.isSquare ? diagonals : 0 };
  }

  /** Where a token's corner comes to rest. */
  _snap({ x, y }: Point): Point {
    const step = this.isSquare ? this.size : 1;
    return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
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
}

strictInstances(Grid);
