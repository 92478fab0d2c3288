import { isShining } from "../../../campaign/dungeon/light.ts";
import { type Gear, gearOf } from "./light-button.ts";
import { shiningTokenActors } from "./token-light.ts";

export function shiningGearOf(actors: readonly Actor.Implementation[]): Gear[] {
  return actors.flatMap(gearOf).filter(({ system }) => isShining(system));
}

/** Everything that is alight in the world, whoever carries it. */
export function allShiningGear(): Gear[] {
  return shiningGearOf([...game.actors.contents, ...shiningTokenActors()]);
}
