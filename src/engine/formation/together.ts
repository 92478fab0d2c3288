import type { Battle, Figure, Formation } from "../battle.ts";
import { overlaps } from "../geometry/grid.ts";
import { mustBeFreeToMove } from "../movement/pace.ts";
import { mustBeShortEnough, mustSuitRules, obstacles, type Route } from "../movement/route.ts";
import { ground, Impossible, type Reason } from "../reason.ts";
import { stepOf } from "../round/turn.ts";
import type { Situation } from "../rulebook/api.ts";
import { formationNamed, membersOf } from "./members.ts";

/** The formation that an order names, and those who can hear it. */
export function mustered(battle: Battle, id: string): { formation: Formation; members: Figure[] } {
  const formation = formationNamed(battle, id);
  const members = membersOf(battle, formation);
  if (members.length === 0) throw new Impossible(ground("noMembers"));
  return { formation, members };
}

/** Walls, and figures who are not on the move with them. */
export function* obstaclesToAll(battle: Battle, routes: readonly Route[]): Generator<Reason> {
  const company = routes.map(({ figure }) => figure);
  for (const route of routes) if (route.feet > 0) yield* obstacles(battle, route, company);
}

export function* mustEndApart(routes: readonly Route[]): Generator<Reason> {
  const clash = (a: Route, index: number): boolean =>
    routes.slice(0, index).some((b) => overlaps(a.map.grid, a.end, b.end));
  if (routes.some(clash)) yield ground("endsOnFigure");
}

export function* mustAllBeFree(situation: Situation, figures: readonly Figure[]): Generator<Reason> {
  for (const figure of figures) yield* mustBeFreeToMove(situation, figure);
}

/** Outside a fight nothing limits the distance. */
export function* mustAllGetThere(situation: Situation, routes: readonly Route[]): Generator<Reason> {
  const inFight = stepOf(situation.battle) !== null;
  const moving = routes.filter(({ feet }) => feet > 0);
  if (inFight) for (const route of moving) yield* mustBeShortEnough(situation, route);
  yield* obstaclesToAll(situation.battle, routes);
  if (inFight) for (const route of moving) yield* mustSuitRules(situation, route);
}
