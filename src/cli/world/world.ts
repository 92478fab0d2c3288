import { type Fight, seededDice, timeOf } from "../../engine/index.ts";
import type { WorldSeed } from "../../table/server/index.ts";
import { cliText } from "../english.ts";
import type { Scenario } from "../scenario/format.ts";
import { setUp } from "../scenario/setup.ts";
import { actorIdOf, actorOf } from "./actors.ts";
import { type Casting, castOf, withDocumentIds } from "./cast.ts";
import { formationActorOf } from "./formations.ts";
import { type Frame, frameOf, onScene } from "./frame.ts";
import { idFor } from "./ids.ts";
import { sceneOf } from "./scene.ts";

const ROLES = { player: 1, gm: 4 };

function usersOf(): object[] {
  return [
    { _id: idFor("gm"), name: cliText("gmName"), role: ROLES.gm },
    { _id: idFor("player"), name: cliText("playerName"), role: ROLES.player },
  ];
}

export function settingOf(key: string, value: unknown): object {
  return { key, value: JSON.stringify(value) };
}

/** A world as it is on its first day, with a GM, one player and a blank scene. */
export function emptyWorld(): WorldSeed {
  const scene = {
    _id: idFor("scene"),
    name: cliText("sceneName"),
    active: true,
    width: 2000,
    height: 1400,
    padding: 0,
  };
  return { users: usersOf(), actors: [], scenes: [scene], combats: [], settings: [] };
}

function combatantOf(casting: Casting, frame: Frame): object {
  const { id } = casting.given;
  const { side, facing, place, contacts, holding, band, turns, memory } = casting.figure;
  const dropped = casting.figure.dropped.map(({ weapon, at }) => ({ weapon, at: onScene(frame, at) }));
  return {
    _id: idFor("combatant", id),
    actorId: actorIdOf(casting),
    ...(place && { tokenId: idFor("token", id), sceneId: idFor("scene") }),
    system: { side, facing, bearingJson: JSON.stringify({ contacts, dropped, holding, band, turns, memory }) },
  };
}

function progressOf({ sides, step, rounds }: Fight): object {
  if (!step) return { system: { sides } };
  const { round, phase, side } = step;
  return { round, system: { sides, phase, side, roundsJson: JSON.stringify({ rounds }) } };
}

/** A scenario's set-up as the documents of a world, with a GM and one player, and its encounter where the file has it. */
export function worldOf(scenario: Scenario): WorldSeed {
  const situation = setUp(scenario, seededDice(1));
  const battle = withDocumentIds(situation.battle);
  const [cast, frame] = [castOf(scenario, battle), frameOf(battle)];
  const map = cast.some(({ figure }) => figure.place) ? battle.map : null;
  const { preset, rules } = scenario;
  return {
    time: timeOf(situation),
    users: usersOf(),
    actors: [
      ...[...new Map(cast.map((casting) => [actorIdOf(casting), casting])).values()].map(actorOf),
      ...(battle.formations ?? []).map((formation) => formationActorOf(formation, cast)),
    ],
    scenes: map ? [sceneOf(scenario, map, frame, cast)] : [],
    combats: [
      {
        _id: idFor("combat"),
        scene: map ? idFor("scene") : null,
        active: true,
        turn: null,
        flags: { target20: { area: scenario.area } },
        ...(battle.fight && progressOf(battle.fight)),
        combatants: cast.map((casting) => combatantOf(casting, frame)),
      },
    ],
    settings: [
      settingOf("target20.rules", { preset, rules: Object.entries(rules) }),
      settingOf("target20.welcomed", true),
    ],
  };
}
