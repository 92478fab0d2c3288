import type { Battle, Figure } from "./battle.ts";
import { noteContacts } from "./contact.ts";
import type { WoundEvent } from "./events.ts";
import { isUp, setStatus } from "./figure.ts";

export function setDown(battle: Battle, figure: Figure, down: boolean): void {
  if (down === !isUp(figure)) return;
  setStatus(figure, "down", down);
  noteContacts(battle, figure);
}

/** Takes hit points away, or gives them if the amount is negative. Returns how many were really lost. */
export function hurt(battle: Battle, figure: Figure, amount: number): number {
  const before = figure.hp;
  figure.hp = Math.max(0, Math.min(before - amount, Math.max(figure.maxHp, before, 1)));
  // A figure that the GM has ruled down stays down under a blow, and only healing raises it.
  if (figure.hp === 0 || amount < 0) setDown(battle, figure, figure.hp === 0);
  return before - figure.hp;
}

export function woundEvent(figure: Figure, amount: number, lost: number): WoundEvent {
  return { type: "wound", target: figure.id, amount, lost, hp: figure.hp, down: !isUp(figure), withheld: false };
}
