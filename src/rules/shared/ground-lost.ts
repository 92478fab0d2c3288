import { type Battle, type Figure, memoryOf, stepOf } from "../../engine/index.ts";

// A body's running total is kept on each of its figures, so that it ends with the fight and serves lone figures too.
const memory = memoryOf("shield-push");

function mostOf(figures: readonly Figure[], name: string): number {
  return Math.max(0, ...figures.map((figure) => Number(memory.get(figure, name) ?? 0)));
}

/** The feet that a body has been pushed in all. */
export function groundLostBy(figures: readonly Figure[]): number {
  return mostOf(figures, "total");
}

/** Adds to its totals, and returns them. */
export function loseGround(
  battle: Battle,
  figures: readonly Figure[],
  feet: number,
): { total: number; lately: number } {
  const round = stepOf(battle)?.round ?? 0;
  const total = groundLostBy(figures) + feet;
  const lately = (mostOf(figures, "round") === round ? mostOf(figures, "lately") : 0) + feet;
  for (const figure of figures) {
    for (const [name, value] of Object.entries({ total, lately, round })) memory.set(figure, name, value);
  }
  return { total, lately };
}

export function forgetGroundLost(figure: Figure): void {
  for (const name of memory.names(figure)) memory.set(figure, name, null);
}
