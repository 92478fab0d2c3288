import {
  asShifted,
  type Battle,
  canShift,
  type Facing,
  type Figure,
  formationOf,
  headingOf,
  headingTo,
  inContact,
  isBroken,
  noteContacts,
  setPlace,
  stateOf,
  stepAlong,
  turned,
} from "../../engine/index.ts";
import { formationTroop, loneTroop, type Troop } from "../shared/troops.ts";

/** What pushes or is pushed: a formation, or a figure alone. */
export interface Body extends Troop {
  id: string;
  /** Null for a figure alone. */
  facing: Facing | null;
}

/** A figure that has broken while its formation holds is alone. */
export function bodyOf(battle: Battle, figure: Figure): Body {
  const formation = formationOf(battle, figure);
  if (formation) {
    const troop = formationTroop(battle, formation);
    const figures = stateOf(troop.figures) === "formed" ? troop.figures.filter((one) => !isBroken(one)) : troop.figures;
    if (figures.includes(figure)) return { ...troop, figures, id: formation.id, facing: formation.facing };
  }
  return { ...loneTroop(battle, figure), id: figure.id, facing: null };
}

/** The losers go straight back as far as walls and figures allow, and the winners follow. Returns the steps taken. */
export function driveBack(battle: Battle, winners: Body, losers: Body, steps: number): number {
  const pushes = winners.figures.flatMap((winner) =>
    losers.figures.filter((loser) => inContact(battle, winner, loser)).map((loser) => headingTo(battle, winner, loser)),
  );
  const away = pushes.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), { x: 0, y: 0 });
  // A figure that is pushed equally from all sides has nowhere to go.
  if (!losers.facing && Math.hypot(away.x, away.y) < 0.01) return 0;
  const step = stepAlong(battle, losers.facing ? headingOf(turned(losers.facing, 4)) : away, away);
  const go = (body: Body, most: number): number => {
    let taken = 0;
    while (taken < most && canShift(battle, body.figures, step)) {
      for (const figure of body.figures) setPlace(figure, asShifted(figure, step).place);
      taken += 1;
    }
    return taken;
  };
  const taken = go(losers, steps);
  go(winners, taken);
  // Contact is noted only now, so that those who end as they began have never parted.
  for (const figure of [...losers.figures, ...winners.figures]) noteContacts(battle, figure);
  return taken;
}
