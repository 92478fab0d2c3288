// Foes that have been overcome, kept until their experience is shared out.

const XP_PER_DIE = 100;
/** Enough for many evenings. A token from before that is long gone. */
const REMEMBERED = 1000;

export interface Foe {
  id: string;
  /** The encounter in which it was met. */
  fight: string;
  /** What it and its like are called. */
  name: string;
  /** Whole hit dice, or a character's level. 0 stands for half a die. */
  dice: number;
}

export interface Tally {
  waiting: Foe[];
  /** The ids of those that have been shared out or struck off. */
  counted: string[];
}

export interface Outcome {
  fight: string;
  foes: (Omit<Foe, "fight"> & { overcome: boolean })[];
}

export const experienceOf = ({ dice }: Pick<Foe, "dice">): number => XP_PER_DIE * (dice || 0.5);

/** The tally with a fight as it now stands. One who has rallied, or been healed, is no longer waiting. */
export function withOutcome({ waiting, counted }: Tally, { fight, foes }: Outcome): Tally {
  const standing = new Set(foes.filter(({ overcome }) => !overcome).map(({ id }) => id));
  const kept = waiting.filter((foe) => foe.fight !== fight || !standing.has(foe.id));
  const known = new Set([...counted, ...kept.map(({ id }) => id)]);
  const fresh = foes.filter(({ id, overcome }) => overcome && !known.has(id));
  return { waiting: [...kept, ...fresh.map(({ id, name, dice }) => ({ id, fight, name, dice }))], counted };
}

export function withCounted({ waiting, counted }: Tally, ids: readonly string[]): Tally {
  return { waiting: waiting.filter(({ id }) => !ids.includes(id)), counted: [...counted, ...ids].slice(-REMEMBERED) };
}

export interface Band {
  key: string;
  name: string;
  ids: string[];
  xp: number;
}

/** Like foes of one fight make one line. */
export function bandsOf(foes: readonly Foe[]): Band[] {
  const bands = new Map<string, Band>();
  for (const foe of foes) {
    const key = `${foe.fight} ${foe.dice} ${foe.name}`;
    const { ids = [], xp = 0 } = bands.get(key) ?? {};
    bands.set(key, { key, name: foe.name, ids: [...ids, foe.id], xp: xp + experienceOf(foe) });
  }
  return [...bands.values()];
}
