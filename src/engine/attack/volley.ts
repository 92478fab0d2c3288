import type { AttackEvent } from "../events.ts";
import { isEqual } from "../journal/changes.ts";
import { joined } from "../lists.ts";
import { reveal } from "../magic/effects.ts";
import type { Reason } from "../reason.ts";
import { stepOf, turnOf } from "../round/turn.ts";
import type { Attack, Play, Situation } from "../rulebook/api.ts";
import type { Ruling } from "../ruling.ts";
import { isStanding } from "../wounds.ts";
import { headingOf, throwBlow } from "./blows.ts";
import { aim } from "./declare.ts";
import { abilityRefusals, targetRefusals } from "./refusals.ts";
import { spendBlow } from "./stock.ts";

/** What stands against another blow. Only the first of an attack can begin with a step. */
function hindrancesTo(situation: Situation, attack: Attack): readonly Reason[] {
  const now = aim(situation, attack, attack.target, { stated: attack.stated });
  Object.assign(now, { band: attack.band, later: true, reach: now.reach?.step ? null : now.reach });
  return joined(abilityRefusals(situation, now), targetRefusals(situation, now));
}

/** One figure's blows at one target, thrown one at a time so that another's can come between. */
export class Volley {
  #thrown = 0;
  #heading: AttackEvent | null = null;

  /** `own` blows come out of the figure's round. `extra` ones come last, and cost nothing. */
  constructor(
    private readonly play: Play,
    private readonly attack: Attack,
    private readonly stock: { own: number; extra: number },
    private readonly ruling?: Ruling,
  ) {}

  /** A blow may have gone on something else since the last was thrown. */
  get #own(): number {
    const { battle } = this.play;
    const spent = stepOf(battle) && !this.attack.extra ? turnOf(battle, this.attack.by).attack : null;
    return Math.min(this.stock.own, spent?.blowsLeft ?? Infinity);
  }

  get canGoOn(): boolean {
    const { play, attack } = this;
    if (this.#own + this.stock.extra <= 0 || !isStanding(play, attack.by) || !isStanding(play, attack.target))
      return false;
    // What the GM set aside for the attack does not stop its later blows.
    return hindrancesTo(play, attack).every((reason) => play.overruled.some((other) => isEqual(other, reason)));
  }

  /** Says whose blows these are, unless that is the last thing said of anyone. */
  announce(): void {
    const { events } = this.play;
    if (this.#heading && events.findLast(({ type }) => type === "attack") === this.#heading) return;
    this.#heading = headingOf(this.attack, this.#thrown > 0 ? "strikesAgain" : undefined);
    events.push(this.#heading);
  }

  throwOne(): void {
    const { play, attack, stock } = this;
    const nth = Math.max(this.#thrown, turnOf(play.battle, attack.by).attack?.used ?? 0);
    const later = nth > 0;
    if (this.#own > 0) {
      stock.own -= 1;
      if (!attack.extra) spendBlow(play, attack);
    } else stock.extra -= 1;
    this.announce();
    this.#thrown += 1;
    const same = later === attack.later && !attack.by.natural?.each?.length;
    throwBlow(play, same ? attack : { ...attack, later, nth }, { ruling: this.ruling });
    reveal(play, attack.by);
  }

  throwAll(): void {
    while (this.canGoOn) this.throwOne();
  }
}

/** Every turn of the loop spends a blow, so it ends. */
export function tradeBlows(leader: Volley, follower: Volley, alternates: boolean): void {
  if (!alternates) leader.throwAll();
  while (leader.canGoOn || follower.canGoOn) {
    for (const volley of [leader, follower]) if (volley.canGoOn) volley.throwOne();
  }
}
