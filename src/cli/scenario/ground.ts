import {
  type Area,
  type Battle,
  type BattleMap,
  type Formation,
  freshFormation,
  layoutOf,
} from "../../engine/index.ts";
import { cliText } from "../english.ts";
import { Fault, notOneOf, type Scenario } from "./format.ts";

export function mapOf({ grid, walls, zones }: Scenario): BattleMap {
  return {
    grid: { ...grid, diagonals: [1, 1] },
    walls: walls.map(([x1, y1, x2, y2]) => ({
      a: { x: x1, y: y1 },
      b: { x: x2, y: y2 },
      blocksMove: true,
      sight: "blocked",
    })),
    zones: zones.map(({ within: [x1, y1, x2, y2], vast, width = null, ceiling = null }) => ({
      outlines: [
        [
          { x: x1, y: y1 },
          { x: x2, y: y1 },
          { x: x2, y: y2 },
          { x: x1, y: y2 },
        ],
      ],
      ...{ vast, width, ceiling },
    })),
  };
}

export function areaOf({ area }: Scenario): Area {
  return { ...area, width: area.width ?? null, length: area.length ?? null, ceiling: area.ceiling ?? null };
}

export function mustBeFigure({ figures }: Scenario, field: string, id: string | undefined): void {
  const ids = figures.map((figure) => figure.id);
  if (id !== undefined && !ids.includes(id)) throw notOneOf(field, id, ids);
}

/** A file that lists a member twice, or on the wrong side, is at fault. With no map, the members are one rank. */
export function formationsOf(scenario: Scenario, battle: Battle): Formation[] {
  const taken = new Set<string>();
  return scenario.formations.map(({ id, name = id, members, facing, leader, morale }, index) => {
    const field = `formations[${index}]`;
    if (battle.figures.some((figure) => figure.id === id))
      throw new Fault(`${field}.id`, cliText("repeatedId", { id }));
    mustBeFigure(scenario, `${field}.leader`, leader);
    const sideOf = (member?: string): string => battle.figures.find((figure) => figure.id === member)?.side ?? "";
    const side = sideOf(members[0]);
    for (const [place, member] of members.entries()) {
      const at = `${field}.members[${place}]`;
      mustBeFigure(scenario, at, member);
      if (taken.has(member)) throw new Fault(at, cliText("repeatedId", { id: member }));
      if (sideOf(member) !== side) throw new Fault(at, cliText("otherSide", { id: member }));
      taken.add(member);
    }
    const formation = {
      ...freshFormation(id),
      name,
      side,
      facing,
      ranks: [members],
      leader: leader ?? null,
      morale: morale ?? null,
    };
    const ranks = layoutOf({ ...battle, formations: [formation] }, formation);
    return { ...formation, ranks: ranks.map((rank) => rank.map((member) => member?.id ?? null)) };
  });
}
