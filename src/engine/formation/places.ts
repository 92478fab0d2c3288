import type { Battle, Figure } from "../battle.ts";
import type { Placed } from "../between.ts";
import { centreOf } from "../geometry/grid.ts";
import { closeOrder, misfitOf, type Ranks } from "../geometry/ranks.ts";
import { shifted, snapped } from "../geometry/steps.ts";
import type { Facing, Grid, Point } from "../geometry/types.ts";
import { lengthOf, meanOf, minus, plus } from "../geometry/vectors.ts";
import { type Route, routeOf } from "../movement/route.ts";
import { placedIn } from "./layout.ts";

/** How members stand, or are to. */
export interface Order {
  ranks: Ranks<Figure>;
  facing: Facing;
}

function centresOf(grid: Grid, { ranks, facing }: Order, zig: boolean): Map<Placed, Point> {
  return closeOrder(grid, facing, placedIn(ranks), zig);
}

/** Where the front left slot is, by the word of most of the front rank. */
function cornerOf(grid: Grid, order: Order, zig: boolean): Point {
  const votes = [...centresOf(grid, order, zig)]
    .filter(([member]) => order.ranks[0]?.includes(member))
    .map(([{ place }, centre]) => minus(centreOf(grid, place), centre));
  const support = (vote: Point): number => votes.filter((other) => lengthOf(minus(vote, other)) < 0.1).length;
  return votes.toSorted((a, b) => support(b) - support(a))[0] ?? { x: 0, y: 0 };
}

/** Each member's way into a new order. The front stays where it is, but for a turn, which is about the middle. */
export function routesInto(battle: Battle, from: Order, to: Order): Route[] {
  const grid = battle.map?.grid;
  if (!grid) return [];
  const misfit = (way: boolean): number => misfitOf(grid, from.facing, placedIn(from.ranks), way);
  const zig = misfit(true) <= misfit(false);
  const offsets = [...centresOf(grid, to, zig)].map(([member, centre]) => ({
    member,
    offset: minus(centreOf(grid, member.place), centre),
  }));
  const corner = from.facing === to.facing ? cornerOf(grid, from, zig) : meanOf(offsets.map(({ offset }) => offset));
  // The corner is put on the grid once, so that rounding cannot send members different ways.
  const first = offsets[0]?.offset ?? corner;
  const onGrid = plus(first, snapped(grid, minus(corner, first)));
  return offsets.map(({ member, offset }) =>
    routeOf(battle, member, [shifted(member.place, snapped(grid, minus(onGrid, offset)))]),
  );
}
