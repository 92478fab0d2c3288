import { type Battle, type Figure, type Step, type Turn } from "../battle.ts";
import { setStatus } from "../figure.ts";
import type { Reason } from "../reason.ts";

export function freshTurn(): Turn {
  return {
    attack: null,
    feet: 0,
    moved: false,
    rooted: null,
    charged: [],
    beganWith: [],
    met: false,
    done: [],
    lapsed: [],
    marks: [],
  };
}

const UNSPENT: Readonly<Turn> = freshTurn();

/** Null outside an encounter and before it starts. */
export function stepOf(battle: Battle): Step | null {
  return battle.fight?.step ?? null;
}

/** What the figure has spent this round. */
export function turnOf(battle: Battle, figure: Figure): Readonly<Turn> {
  const step = stepOf(battle);
  return (step && figure.turns[step.round]) ?? UNSPENT;
}

/** Records something in the figure's round. Outside a fight nothing is kept. */
export function spend(battle: Battle, figure: Figure, spent: Partial<Turn>): void {
  const step = stepOf(battle);
  if (step) writeTurn(figure, step.round, spent);
}

export function writeTurn(figure: Figure, round: number, fields: object): void {
  const turn = { ...(figure.turns[round] ?? freshTurn()), ...fields };
  if (JSON.stringify(turn) === JSON.stringify(UNSPENT)) Reflect.deleteProperty(figure.turns, round);
  else figure.turns[round] = turn;
}

/** Spends the round's attack on something else, such as reloading. */
export function spendAttack(battle: Battle, figure: Figure, on: string): void {
  spend(battle, figure, { attack: { on, phase: stepOf(battle)?.phase ?? "", weapon: null, blowsLeft: 0 } });
}

/** Spends the whole move on something that covers no ground, such as standing up. */
export function spendMove(battle: Battle, figure: Figure, why: Reason): void {
  spend(battle, figure, { moved: true, rooted: why });
  setStatus(figure, "readied", false);
}
