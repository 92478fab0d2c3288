/** Hexagons in rows, point up, in units of one cell. A grid of columns is the same with x and y exchanged. */
export interface Point {
  x: number;
  y: number;
}

/** From point to point. Rows overlap, and lie three quarters of this apart. */
export const HEX_HEIGHT = 2 / Math.sqrt(3);
const PITCH = HEX_HEIGHT * 0.75;

/** `even` says which rows are pushed half a cell along. */
export function hexCentre(row: number, column: number, even: boolean): Point {
  const pushed = (row % 2 === 0) === even;
  return { x: column + (pushed ? 0.5 : 0), y: row * PITCH + HEX_HEIGHT / 2 };
}

export function hexAt(point: Point, even: boolean): { row: number; column: number } {
  const above = Math.floor((point.y - HEX_HEIGHT / 2) / PITCH);
  const candidate = (row: number): { row: number; column: number; away: number } => {
    const column = Math.round(point.x - hexCentre(row, 0, even).x);
    const { x, y } = hexCentre(row, column, even);
    return { row, column, away: Math.hypot(x - point.x, y - point.y) };
  };
  const [upper, lower] = [candidate(above), candidate(above + 1)];
  return upper.away <= lower.away ? upper : lower;
}

export function hexSteps({ x, y }: Point): number {
  const rows = Math.abs(y) / PITCH;
  return Math.round(Math.max(rows, Math.abs(x) + rows / 2));
}

export const HEX_CORNERS: Point[] = Array.from({ length: 6 }, (_, index) => ({
  x: (Math.sin((index * Math.PI) / 3) * HEX_HEIGHT) / 2,
  y: (Math.cos((index * Math.PI) / 3) * HEX_HEIGHT) / 2,
}));
