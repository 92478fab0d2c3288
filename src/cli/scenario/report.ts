import { armourClassOf, type Figure, type Situation, stepOf } from "../../engine/index.ts";
import { teller } from "../english.ts";
import type { PlayedStep } from "./steps.ts";

function figureReport(situation: Situation, figure: Figure): object {
  const { hp, place, statuses, facing } = figure;
  return {
    hp,
    ac: armourClassOf(situation, figure),
    at: place && [place.x, place.y],
    facing,
    ammo: figure.ammunition.reduce((sum, { quantity }) => sum + quantity, 0),
    statuses,
    shield: figure.armour.find(({ kind }) => kind === "shield")?.state ?? null,
    weapons: Object.fromEntries(figure.weapons.map(({ id, state, loaded }) => [id, { state, loaded }])),
  };
}

/** What `play --json` prints for one step. */
export function reportOf({ situation, events, refusal, unusedDice, extraDice }: PlayedStep): object {
  const { battle } = situation;
  return {
    ...stepOf(battle),
    refused: refusal !== null,
    message: refusal && teller.say(refusal),
    blows: events.filter((event) => event.type === "blow").map(({ by, target, hit }) => ({ by, target, hit })),
    friendlyFire: null,
    success: events.find((event) => event.type === "check")?.success ?? null,
    figures: Object.fromEntries(battle.figures.map((figure) => [figure.id, figureReport(situation, figure)])),
    formations: {},
    unusedDice,
    extraDice,
  };
}
