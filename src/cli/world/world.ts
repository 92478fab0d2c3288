import { seededDice } from "../../engine/index.ts";
import type { WorldSeed } from "../../table/server/index.ts";
import { cliText } from "../english.ts";
import type { Scenario } from "../scenario/format.ts";
import { setUp, sidesOf } from "../scenario/setup.ts";
import { actorIdOf, actorOf, type Casting, effectsOf, tokenLookOf } from "./actors.ts";
import { figureUuidOf, formationActorOf } from "./formations.ts";
import { idFor } from "./ids.ts";

const PIXELS = 100;
const MARGIN = 3;
const GRID_TYPES = { gridless: 0, square: 1, "hex-rows": 2, "hex-columns": 4 };
const ROLES = { player: 1, gm: 4 };

function tokenOf(casting: Casting, [x, y]: [number, number]): object {
  const { figure } = casting;
  const look = tokenLookOf(casting);
  const delta = { system: { hp: { value: figure.hp, max: figure.maxHp } }, effects: effectsOf(casting) };
  return {
    _id: idFor("token", figure.id),
    name: figure.name,
    actorId: actorIdOf(casting),
    x: x * PIXELS,
    y: y * PIXELS,
    ...look,
    ...(!look.actorLink && { delta }),
  };
}

function regionOf({ within: [x1, y1, x2, y2], ...room }: Scenario["zones"][number], index: number): object {
  const [x, y, width, height] = [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1)].map(
    (cells) => cells * PIXELS,
  );
  return {
    _id: idFor("region", index),
    name: cliText("regionName"),
    shapes: [{ type: "rectangle", x, y, width, height }],
    behaviors: [{ _id: idFor("behavior", index), type: "space", system: room }],
  };
}

function sceneOf({ name, walls, grid, area, zones }: Scenario, cast: Casting[]): object {
  const squares = [...cast.flatMap(({ given: { at } }) => (at ? [at] : [])), ...walls.map((wall) => wall.slice(2))];
  const extent = (axis: number): number => (Math.max(...squares.map((at) => at[axis] ?? 0)) + MARGIN) * PIXELS;
  return {
    _id: idFor("scene"),
    name: name || cliText("sceneName"),
    active: true,
    width: extent(0),
    height: extent(1),
    padding: 0,
    grid: { type: GRID_TYPES[grid.kind], size: PIXELS, distance: grid.feet, units: "ft" },
    flags: { target20: { area } },
    regions: zones.map(regionOf),
    walls: walls.map((wall, index) => ({ _id: idFor("wall", index), c: wall.map((line) => line * PIXELS) })),
    tokens: cast.flatMap((casting) => (casting.given.at ? [tokenOf(casting, casting.given.at)] : [])),
  };
}

function combatantOf(casting: Casting): object {
  const { id, side, facing, place } = casting.figure;
  return {
    _id: idFor("combatant", id),
    actorId: actorIdOf(casting),
    ...(place && { tokenId: idFor("token", id), sceneId: idFor("scene") }),
    system: { side, facing },
  };
}

/** A scenario's set-up as the documents of a world, with a GM and one player, and its encounter ready to start. */
export function worldOf(scenario: Scenario): WorldSeed {
  const { battle } = setUp(scenario, seededDice(1));
  const player = idFor("player");
  const playersSides = sidesOf(scenario).filter(({ players }) => players);
  const cast = battle.figures.flatMap((figure, index): Casting[] => {
    const own = scenario.figures[index];
    // A world keeps no morale for a side, but works it out from the figures'.
    const given = own && { ...own, morale: own.morale ?? scenario.sides?.find(({ id }) => id === own.side)?.morale };
    return given ? [{ given, figure, player: playersSides.some(({ id }) => id === figure.side) ? player : null }] : [];
  });
  const mapped = cast.some(({ figure }) => figure.place);
  const { preset, rules } = scenario;
  return {
    users: [
      { _id: idFor("gm"), name: cliText("gmName"), role: ROLES.gm },
      { _id: player, name: cliText("playerName"), role: ROLES.player },
    ],
    actors: [
      ...new Map(
        cast.map((casting) => [actorIdOf(casting), actorOf(casting, (id) => figureUuidOf(id, cast))]),
      ).values(),
      ...(battle.formations ?? []).map((formation) => formationActorOf(formation, cast)),
    ],
    scenes: mapped ? [sceneOf(scenario, cast)] : [],
    combats: [
      {
        _id: idFor("combat"),
        scene: mapped ? idFor("scene") : null,
        active: true,
        turn: null,
        flags: { target20: { area: scenario.area } },
        system: { sides: battle.fight?.sides.map((side) => ({ ...side, leader: figureUuidOf(side.leader, cast) })) },
        combatants: cast.map(combatantOf),
      },
    ],
    settings: [{ key: "target20.rules", value: JSON.stringify({ preset, rules: Object.entries(rules) }) }],
  };
}
