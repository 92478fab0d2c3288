import type { Battle, Figure } from "../battle.ts";

// While a command is carried out, every change to a figure's read-only fields is written down here. Indexes catch up
// from that record, and end with the command. Between commands nothing is kept, so nothing can be stale.

/** A figure that has been altered, and the statuses that it had until then. */
export interface Alteration {
  figure: Figure;
  was: Pick<Figure, "statuses">;
}

/** So few figures are quicker to go through than to index. */
const FEW = 32;

/** One stretch of work on one battle. */
interface Watch {
  figures: readonly Figure[];
  record: Alteration[];
}

let watch: Watch | null = null;

/** Lets the work look figures up quickly, in this battle and in any that shares its list of figures. */
export function withIndex<Value>({ figures }: Battle, work: () => Value): Value {
  const outer = watch;
  if (outer?.figures === figures) return work();
  watch = { figures, record: outer?.record ?? [] };
  try {
    return work();
  } finally {
    watch = outer;
  }
}

/** The one way to change a figure's read-only fields. */
export function alter(figure: Figure, fields: Partial<Omit<Figure, "id">>): void {
  watch?.record.push({ figure, was: { statuses: figure.statuses } });
  Object.assign(figure, fields);
}

/** It only grows, for as long as the outermost `withIndex` lasts. */
export function alterations(): readonly Alteration[] {
  return watch?.record ?? [];
}

export interface Index {
  /** The figure may have changed. It may also be of another battle. */
  refile?(figure: Figure): void;
}

/** Gives a battle's index, which is built when first wanted. Null means that there is none, and to look for oneself. */
export function defineIndex<Kind extends Index>(build: (battle: Battle) => Kind): (battle: Battle) => Kind | null {
  const built = new WeakMap<Watch, { index: Kind; read: number }>();
  return (battle) => {
    if (battle.figures.length <= FEW || battle.figures !== watch?.figures) return null;
    const { record } = watch;
    let known = built.get(watch);
    if (!known) built.set(watch, (known = { index: build(battle), read: record.length }));
    for (let next = record[known.read]; next; next = record[++known.read]) known.index.refile?.(next.figure);
    return known.index;
  };
}
