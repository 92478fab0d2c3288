import type { Battle, Figure } from "../battle.ts";
import { feetApart, foesInContact } from "../contact.ts";
import { type Dice, rollDie, seededDice } from "../dice/dice.ts";
import { findFigure, foesOf } from "../figure.ts";
import { turnOf } from "../round/turn.ts";
import type { Intent } from "../rulebook/api.ts";
import { Throng } from "./throng.ts";

export const POLICIES = ["nearest", "random"] as const;

export interface Policy {
  policy?: (typeof POLICIES)[number];
  seed?: number;
  targets?: string[];
  intoMelee?: boolean;
}

export function isInMeleeWith(battle: Battle, foe: Figure, side: string): boolean {
  return foesInContact(battle, foe).some((other) => other.side === side);
}

const hasMet = (figure: Figure, { id }: Figure): boolean => figure.contacts.some(({ foe }) => foe === id);

/** Whom each figure of a side attack would rather go for. Only the rules can say whether it may. */
export class Aims {
  readonly #throngs = new Map<string, Throng>();
  /** How many have gone for each foe. */
  readonly #beset = new Map<Figure, number>();
  readonly #targets: Set<string>;
  readonly #lots: Dice;

  constructor(
    private readonly battle: Battle,
    private readonly policy: Policy,
    private readonly stands: (figure: Figure) => boolean,
  ) {
    this.#targets = new Set(policy.targets);
    this.#lots = seededDice(policy.seed ?? 0);
  }

  /** With no map, those in contact are counted from the start, so that newcomers go where they are needed. */
  #countOn(foe: Figure): number {
    return this.#beset.get(foe) ?? (foe.place ? 0 : foe.contacts.length);
  }

  note(figure: Figure, foe: Figure): void {
    // One who is counted already only breaks a tie.
    this.#beset.set(foe, this.#countOn(foe) + (!foe.place && hasMet(figure, foe) ? 0.001 : 1));
  }

  #throngFor(by: Figure, named: boolean, clear: boolean): Throng {
    const key = `${Number(named)}${Number(clear)}${by.side}`;
    const isFit = (foe: Figure): boolean =>
      (!named || this.#targets.has(foe.id)) && !(clear && isInMeleeWith(this.battle, foe, by.side));
    const throng = this.#throngs.get(key) ?? new Throng(foesOf(this.battle, by).filter(isFit), this.stands);
    this.#throngs.set(key, throng);
    return throng;
  }

  /** The few that are worth asking the rules about, the likeliest first. `named` keeps to the GM's targets. */
  foesFor({ by, weapon, kind }: Intent, named: boolean): Figure[] {
    const { battle, policy } = this;
    const melee = kind === "melee";
    const near = melee || policy.intoMelee ? [] : this.#throngFor(by, named, true).around(by);
    // With none clear of melee, one who is not will give the reason.
    if (near.length === 0) near.push(...this.#throngFor(by, named, false).around(by));
    // A foe who has just drawn off may be in reach still, and a big one's middle may be far away.
    const known = melee ? [...by.contacts.map(({ foe }) => foe), ...turnOf(battle, by).beganWith] : [];
    for (const id of known) {
      const foe = findFigure(battle, id);
      if (foe && !near.includes(foe) && this.stands(foe) && (!named || this.#targets.has(id))) near.push(foe);
    }
    const ranks = (weapon?.length ?? 0) / 5 + 2;
    const furthest = melee ? ranks * Math.max(5, battle.map?.grid.feet ?? 0) : (weapon?.range?.long ?? 0);
    return near
      .map((foe) => ({ foe, feet: feetApart(battle, by, foe) }))
      .filter(({ foe, feet }, index) => index === 0 || (feet ?? 0) <= furthest || known.includes(foe.id))
      .map(({ foe, feet }) => ({
        foe,
        rank: this.#rankOf(foe, feet, named) - (feet === null && hasMet(by, foe) ? 1e9 : 0),
      }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ foe }) => foe);
  }

  /** The lowest comes first. */
  #rankOf(foe: Figure, feet: number | null, named: boolean): number {
    if (named) return this.#countOn(foe) + (feet ?? 0) / 1e6;
    return this.policy.policy === "random"
      ? rollDie(this.#lots, "target", 1e6)
      : (feet ?? 1e3) + this.#countOn(foe) / 1e4;
  }
}
