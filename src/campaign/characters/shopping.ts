import { countOf, inCopper, pay, type Purse, worthOf } from "./coins.ts";
import { type Burden, loadOf } from "./load.ts";

/** A lot, as it is sold. */
export interface Ware extends Burden {
  /** In gold. */
  cost: number;
}

export interface Bill {
  /** In copper. */
  price: number;
  /** The copper that is lacking, or 0. */
  short: number;
  /** After paying. One that is short stays as it was. */
  purse: Purse;
  /** With the wares, and less the coins paid. */
  load: number;
}

/** `load` includes the purse. */
export function billFor(wares: readonly Ware[], purse: Purse, load: number): Bill {
  const price = wares.reduce((sum, { cost }) => sum + inCopper(cost), 0);
  const left = pay(purse, price) ?? purse;
  return {
    price,
    short: Math.max(0, price - worthOf(purse)),
    purse: left,
    load: loadOf(wares, load - countOf(purse) + countOf(left)),
  };
}

/** How many times each thing comes, in the order in which they first do. */
export function tallyOf<Thing>(things: readonly Thing[]): Map<Thing, number> {
  const tally = new Map<Thing, number>();
  for (const thing of things) tally.set(thing, (tally.get(thing) ?? 0) + 1);
  return tally;
}
