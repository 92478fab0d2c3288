import type { Battle, Figure } from "../battle.ts";
import { inContact } from "../contact.ts";
import { foesOf, isUp } from "../figure.ts";
import { centreOf, feetAlong, legsOf, overlaps, runsInto } from "../geometry/grid.ts";
import { wallStopsMove } from "../geometry/lines.ts";
import { cellsCrossed, offsetBetween, shifted, strideOf } from "../geometry/steps.ts";
import type { BattleMap, Grid, Place, Point } from "../geometry/types.ts";
import { lengthOf } from "../geometry/vectors.ts";
import { ground, Impossible, type Reason } from "../reason.ts";
import type { Move, Situation } from "../rulebook/api.ts";
import { feetLeft } from "./pace.ts";

/** No rule needs to know the cells of a route that is longer than this, as no one can walk it in a round. */
const LONGEST_FEET = 3000;

export interface Route {
  figure: Figure;
  map: BattleMap;
  /** From where the figure stands to where it ends. */
  places: Place[];
  start: Place;
  end: Place;
  feet: number;
}

export function routeOf({ map }: Battle, figure: Figure, path: readonly Point[]): Route {
  const start = figure.place;
  if (!map || !start) throw new Impossible(ground("noPlace", { name: figure.name }));
  const places = [start, ...path.map(({ x, y }) => ({ ...start, x, y }))];
  return { figure, map, places, start, end: places.at(-1) ?? start, feet: feetAlong(map.grid, places) };
}

/** Less than a step from the end is left out, for with no grid every arrival passes through such places. */
function placesPassed(grid: Grid, { places, end, feet }: Route): Place[] {
  if (feet > LONGEST_FEET) return [];
  return legsOf(places)
    .flatMap(([from, to]) => [...cellsCrossed(grid, offsetBetween(grid, from, to)).map((by) => shifted(from, by)), to])
    .filter((place) => lengthOf(offsetBetween(grid, place, end)) * grid.feet > 0.95 * strideOf(grid));
}

export function moveAlong(battle: Battle, route: Route): Move {
  const { figure, map, end, feet } = route;
  const arrived = { ...figure, place: end };
  const changed = foesOf(battle, figure).filter(
    (foe) => inContact(battle, figure, foe) !== inContact(battle, arrived, foe),
  );
  return {
    ...{ figure, feet, passes: placesPassed(map.grid, route) },
    meets: changed.filter((foe) => !inContact(battle, figure, foe)),
    leaves: changed.filter((foe) => inContact(battle, figure, foe)),
  };
}

export function* mustBeShortEnough(situation: Situation, { figure, feet }: Route, run = false): Generator<Reason> {
  const left = feetLeft(situation, figure, run);
  if (feet > left) yield ground("tooFar", { name: figure.name, feet: Math.ceil(feet), left: Math.floor(left) });
}

/** These name no one, as the figure in the way may be unseen. `company` are moving too, and are in no one's way. */
export function* obstacles(battle: Battle, route: Route, company: readonly Figure[] = []): Generator<Reason> {
  const { figure, map, places, start, end } = route;
  const { grid, walls } = map;
  const legs = legsOf(places);
  if (legs.some(([from, to]) => wallStopsMove(walls, centreOf(grid, from), centreOf(grid, to)))) {
    yield ground("wallInWay");
  }
  const endsOn = (other: Figure): boolean => other.place !== null && overlaps(grid, end, other.place);
  if (battle.figures.some((other) => other !== figure && isUp(other) && endsOn(other) && !company.includes(other))) {
    yield ground("endsOnFigure");
  } else if (
    foesOf(battle, figure).some(
      ({ place }) => place && !overlaps(grid, start, place) && legs.some((leg) => runsInto(grid, ...leg, place)),
    )
  ) {
    yield ground("foeInWay");
  }
}

export function* mustSuitRules(situation: Situation, route: Route): Generator<Reason> {
  const move = moveAlong(situation.battle, route);
  for (const rule of situation.rules.handlers) yield* rule.refuseMove?.(situation, move) ?? [];
}
