import {
  type Area,
  type Battle,
  type BattleMap,
  type Formation,
  layoutOf,
  type Place,
  type Wall,
  type Zone,
} from "../../engine/index.ts";
import { cliText } from "../english.ts";
import { Fault, mustBeAmong, type Scenario } from "./format.ts";

function wallOf(given: Scenario["walls"][number]): Wall {
  const wall = Array.isArray(given) ? ({ line: given, blocksMove: true, sight: "blocked" } as const) : given;
  const [x1, y1, x2, y2] = wall.line;
  return { a: { x: x1, y: y1 }, b: { x: x2, y: y2 }, blocksMove: wall.blocksMove, sight: wall.sight };
}

/** Of two fields that say the same thing in two ways, exactly one must be there. */
function mustHaveOne(field: string, fields: Record<string, unknown>): void {
  const [one = "", other = ""] = Object.keys(fields);
  if ((fields[one] === undefined) === (fields[other] === undefined)) {
    throw new Fault(field, cliText("oneOrOther", { one, other }));
  }
}

function zoneOf({ within, outlines, ...room }: Scenario["zones"][number], index: number): Zone {
  mustHaveOne(`zones[${index}]`, { within, outlines });
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = within ?? [];
  const box = [
    { x: x1, y: y1 },
    { x: x2, y: y1 },
    { x: x2, y: y2 },
    { x: x1, y: y2 },
  ];
  return {
    outlines: outlines?.map((outline) => outline.map(([x, y]) => ({ x, y }))) ?? [box],
    ...{ vast: room.vast, width: room.width ?? null, ceiling: room.ceiling ?? null },
  };
}

/** The rectangle between two opposite corners. */
export function boxOf([x1, y1, x2, y2]: [number, number, number, number]): Place {
  return { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
}

export function mapOf({ grid, bounds, walls, zones }: Scenario): BattleMap {
  return { grid, ...(bounds && { bounds: boxOf(bounds) }), walls: walls.map(wallOf), zones: zones.map(zoneOf) };
}

export function areaOf({ area }: Scenario): Area {
  return { ...area, width: area.width ?? null, length: area.length ?? null, ceiling: area.ceiling ?? null };
}

/** Each member, with the field that names it. */
function listedIn({ members = [], ranks = [] }: Scenario["formations"][number]): (readonly [string, string])[] {
  return [
    ...members.map((id, place) => [`members[${place}]`, id] as const),
    ...ranks.flatMap((rank, row) => rank.flatMap((id, file) => (id ? [[`ranks[${row}][${file}]`, id] as const] : []))),
  ];
}

/** A file that lists a member twice, or on the wrong side, is at fault. With no map, `members` are one rank. */
export function formationsOf(scenario: Scenario, battle: Battle): Formation[] {
  const sides = new Map(battle.figures.map(({ id, side }) => [id, side]));
  const figures = new Set(sides.keys());
  const taken = new Set<string>();
  return scenario.formations.map((given, index) => {
    const { id, name = id, members, ranks, facing, leader = null, morale = null, tortoise } = given;
    const field = `formations[${index}]`;
    if (figures.has(id)) throw new Fault(`${field}.id`, cliText("repeatedId", { id }));
    mustHaveOne(field, { members, ranks });
    mustBeAmong(figures, `${field}.leader`, leader);
    const listed = listedIn(given);
    if (listed.length === 0) throw new Fault(`${field}.ranks`, cliText("empty"));
    const side = sides.get(listed[0]?.[1] ?? "") ?? "";
    for (const [place, member] of listed) {
      const at = `${field}.${place}`;
      mustBeAmong(figures, at, member);
      if (taken.has(member)) throw new Fault(at, cliText("repeatedId", { id: member }));
      if (sides.get(member) !== side) throw new Fault(at, cliText("otherSide", { id: member }));
      taken.add(member);
    }
    const formation = { id, name, side, facing, leader, morale, tortoise, ranks: ranks ?? [members ?? []] };
    if (ranks) return formation;
    const standing = layoutOf({ ...battle, formations: [formation] }, formation);
    return { ...formation, ranks: standing.map((rank) => rank.map((member) => member?.id ?? null)) };
  });
}
