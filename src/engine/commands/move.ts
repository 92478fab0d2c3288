import * as v from "valibot";
import type { Battle, Figure } from "../battle.ts";
import { foesInContact, noteContacts } from "../contact.ts";
import { figureOf, foesOf, isUp, setStatus } from "../figure.ts";
import { directionTo } from "../geometry/facing.ts";
import { centreOf, feetAlong, legsOf, overlaps, runsInto } from "../geometry/grid.ts";
import { wallStopsMove } from "../geometry/lines.ts";
import { type BattleMap, FACINGS, type Place, type Point } from "../geometry/types.ts";
import { ground, Impossible, type Reason } from "../reason.ts";
import { mustBeAble, mustBeTimeFor, mustNotBeRooted, noneOf } from "../round/allowed.ts";
import { feetLeft, spend, turnOf } from "../round/turn.ts";
import type { CommandType, Situation } from "../rulebook/api.ts";
import { Coordinate, DEED, Id, reader } from "./reading.ts";

const CHARGE_FEET = 15;
/** With no grid, a move is used up when less than this is left. */
const LEAST_GRIDLESS_FEET = 2.5;

const Path = v.pipe(v.array(v.object({ x: Coordinate, y: Coordinate })), v.nonEmpty(), v.maxLength(1000));
const readMove = reader({ ...DEED, path: Path });
const readPut = reader({ do: Id, figure: Id, path: Path });
const readFace = reader({ ...DEED, facing: v.picklist(FACINGS) });

interface Route {
  map: BattleMap;
  /** From where the figure stands to where it ends. */
  places: Place[];
  start: Place;
  end: Place;
}

function routeOf({ map }: Battle, figure: Figure, path: Point[]): Route {
  const start = figure.place;
  if (!map || !start) throw new Impossible(ground("noPlace", { name: figure.name }));
  const places = [start, ...path.map(({ x, y }) => ({ ...start, x, y }))];
  return { map, places, start, end: places.at(-1) ?? start };
}

function* mustBeFreeToMove(situation: Situation, figure: Figure): Generator<Reason> {
  yield* mustBeAble(figure, "prone", "grappled");
  yield* mustNotBeRooted(situation, figure);
  yield* mustBeTimeFor(situation, figure, "move");
}

/** How far the figure may move right now: 0 when it may not move at all. */
export function feetAllowed(situation: Situation, figure: Figure): number {
  return noneOf(mustBeFreeToMove(situation, figure)) ? feetLeft(situation.battle, figure) : 0;
}

// These name no one, as the figure in the way may be one that the mover cannot see.
function* obstacles(battle: Battle, figure: Figure, { map, places, start, end }: Route): Generator<Reason> {
  const { grid, walls } = map;
  const legs = legsOf(places);
  if (legs.some(([from, to]) => wallStopsMove(walls, centreOf(grid, from), centreOf(grid, to)))) {
    yield ground("wallInWay");
  }
  const endsOn = (other: Figure): boolean => other.place !== null && overlaps(grid, end, other.place);
  if (battle.figures.some((other) => other !== figure && isUp(other) && endsOn(other))) yield ground("endsOnFigure");
  else if (
    foesOf(battle, figure).some(
      ({ place }) => place && !overlaps(grid, start, place) && legs.some((leg) => runsInto(grid, ...leg, place)),
    )
  ) {
    yield ground("foeInWay");
  }
}

export const move: CommandType<ReturnType<typeof readMove>> = {
  id: "move",
  read: readMove,
  *refusals(situation, { by, path }) {
    const { battle } = situation;
    const figure = figureOf(battle, by);
    const route = routeOf(battle, figure, path);
    yield* mustBeFreeToMove(situation, figure);
    const feet = feetAlong(route.map.grid, route.places);
    const left = feetLeft(battle, figure);
    if (feet > left) yield ground("tooFar", { name: figure.name, feet: Math.ceil(feet), left: Math.floor(left) });
    yield* obstacles(battle, figure, route);
  },
  carryOut({ battle }, { by, path }) {
    const figure = figureOf(battle, by);
    const { map, places, end } = routeOf(battle, figure, path);
    const walked = feetAlong(map.grid, places);
    figure.place = end;
    if (walked === 0) return;
    for (const leg of legsOf(places)) figure.facing = directionTo(map.grid, ...leg) ?? figure.facing;
    figure.holding = false;
    setStatus(figure, "readied", false);
    noteContacts(battle, figure);
    const turn = turnOf(battle, figure);
    const feet = turn.feet + walked;
    const met = foesInContact(battle, figure).map(({ id }) => id);
    const charged = feet >= CHARGE_FEET ? met.filter((foe) => !turn.beganWith.includes(foe)) : [];
    spend(battle, figure, { feet, moved: true, charged });
  },
  holdsStep(situation, figure) {
    const grid = situation.battle.map?.grid;
    if (!grid || !figure.place || figure.holding) return false;
    return feetAllowed(situation, figure) >= (grid.kind === "gridless" ? LEAST_GRIDLESS_FEET : grid.feet - 0.01);
  },
};

/** The GM puts a figure somewhere. It spends nothing. */
export const put: CommandType<ReturnType<typeof readPut>> = {
  id: "put",
  read: readPut,
  carryOut({ battle }, command) {
    const figure = figureOf(battle, command.figure);
    figure.place = routeOf(battle, figure, command.path).end;
    noteContacts(battle, figure);
  },
};

export const face: CommandType<ReturnType<typeof readFace>> = {
  id: "face",
  read: readFace,
  refusals: ({ battle }, { by }) => mustBeAble(figureOf(battle, by)),
  carryOut({ battle }, { by, facing }) {
    figureOf(battle, by).facing = facing;
  },
};
