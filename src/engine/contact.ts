import type { Battle, Figure } from "./battle.ts";
import { foesOf, hasStatus, isUp } from "./figure.ts";
import { facingOf, formationOf } from "./formation/members.ts";
import { directionTo, type Quarter, quarterOf } from "./geometry/facing.ts";
import { feetBetween, touches } from "./geometry/grid.ts";
import type { Facing } from "./geometry/types.ts";
import { spend, stepOf } from "./round/turn.ts";

/** Null when either has no position. */
export function feetApart({ map }: Battle, a: Figure, b: Figure): number | null {
  return map && a.place && b.place ? feetBetween(map.grid, a.place, b.place) : null;
}

export function bearingOn({ map }: Battle, from: Figure, to: Figure): Facing | null {
  return map && from.place && to.place ? directionTo(map.grid, from.place, to.place) : null;
}

/** With no map, two figures are in contact once one has struck at the other. */
export function inContact({ map }: Battle, a: Figure, b: Figure): boolean {
  if (map && a.place && b.place) return touches(map, a.place, b.place);
  return a.contacts.some(({ foe }) => foe === b.id);
}

export function foesInContact(battle: Battle, figure: Figure): Figure[] {
  return isUp(figure) ? foesOf(battle, figure).filter((foe) => inContact(battle, figure, foe)) : [];
}

/** 1 in their first round of contact, and 0 when they are apart. */
export function roundOfContact(battle: Battle, a: Figure, b: Figure): number {
  if (!inContact(battle, a, b)) return 0;
  const round = stepOf(battle)?.round ?? 1;
  return Math.max(1, round - (a.contacts.find(({ foe }) => foe === b.id)?.since ?? round) + 1);
}

export function meet(battle: Battle, a: Figure, b: Figure): void {
  const since = stepOf(battle)?.round;
  if (since === undefined) return;
  for (const [figure, { id }] of [[a, b] as const, [b, a] as const]) {
    if (!figure.contacts.some(({ foe }) => foe === id)) figure.contacts.push({ foe: id, since });
    spend(battle, figure, { met: true });
  }
}

/** Ends the figure's contact with all but the foes given. */
export function part(battle: Battle, figure: Figure, but: readonly Figure[] = []): void {
  const kept = new Set(but.map(({ id }) => id));
  if (figure.contacts.every(({ foe }) => kept.has(foe))) return;
  figure.contacts = figure.contacts.filter(({ foe }) => kept.has(foe));
  for (const other of battle.figures) {
    if (!kept.has(other.id)) other.contacts = other.contacts.filter(({ foe }) => foe !== figure.id);
  }
}

/** Brings the count of rounds in contact up to date, after the figure has moved, fallen or risen. */
export function noteContacts(battle: Battle, figure: Figure): void {
  const foes = foesInContact(battle, figure);
  part(battle, figure, foes);
  for (const foe of foes) meet(battle, figure, foe);
}

/** Flank and rear count only against a figure that is surprised, in a formation, or held by another foe in its front. */
export function quarterStruck(battle: Battle, attacker: Figure, target: Figure): Quarter {
  const facing = facingOf(battle, target);
  const quarter = (foe: Figure): Quarter => quarterOf(facing, bearingOn(battle, target, foe) ?? facing);
  const pinned =
    hasStatus(target, "surprised") ||
    formationOf(battle, target) !== undefined ||
    foesInContact(battle, target).some((foe) => foe !== attacker && quarter(foe) === "front");
  return pinned ? quarter(attacker) : "front";
}
