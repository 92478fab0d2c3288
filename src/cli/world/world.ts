import { seededDice } from "../../engine/index.ts";
import type { WorldSeed } from "../../table/server/index.ts";
import { cliText } from "../english.ts";
import type { Scenario } from "../scenario/format.ts";
import { setUp, sidesOf } from "../scenario/setup.ts";
import { actorIdOf, actorOf, type Casting, effectsOf, tokenLookOf } from "./actors.ts";
import { idFor } from "./ids.ts";

const PIXELS = 100;
const MARGIN = 3;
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

function sceneOf({ name, walls }: Scenario, cast: Casting[]): object {
  const squares = [...cast.flatMap(({ given: { at } }) => (at ? [at] : [])), ...walls.map((wall) => wall.slice(2))];
  const extent = (axis: number): number => (Math.max(...squares.map((at) => at[axis] ?? 0)) + MARGIN) * PIXELS;
  return {
    _id: idFor("scene"),
    name: name || cliText("sceneName"),
    active: true,
    width: extent(0),
    height: extent(1),
    padding: 0,
    grid: { type: 1, size: PIXELS, distance: 5, units: "ft" },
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
    const given = scenario.figures[index];
    return given ? [{ given, figure, player: playersSides.some(({ id }) => id === figure.side) ? player : null }] : [];
  });
  const mapped = cast.some(({ figure }) => figure.place);
  const { preset, rules } = scenario;
  return {
    users: [
      { _id: idFor("gm"), name: cliText("gmName"), role: ROLES.gm },
      { _id: player, name: cliText("playerName"), role: ROLES.player },
    ],
    actors: [...new Map(cast.map((casting) => [actorIdOf(casting), actorOf(casting)])).values()],
    scenes: mapped ? [sceneOf(scenario, cast)] : [],
    combats: [
      {
        _id: idFor("combat"),
        scene: mapped ? idFor("scene") : null,
        active: true,
        turn: null,
        system: { sides: battle.fight?.sides },
        combatants: cast.map(combatantOf),
      },
    ],
    settings: [{ key: "target20.rules", value: JSON.stringify({ preset, rules: Object.entries(rules) }) }],
  };
}
