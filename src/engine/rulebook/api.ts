import type { Band, Battle, Figure, Round, Weapon } from "../battle.ts";
import type { Dice } from "../dice/dice.ts";
import type { BattleEvent } from "../events.ts";
import type { Modifier, Reason, Words } from "../reason.ts";
import type { Option, OptionValues } from "./options.ts";

/** A battle under a table's rules. Whatever is handed one only reads it. */
export interface Situation {
  battle: Battle;
  rules: Rulebook;
}

/** A command being carried out. The battle is a working copy, to be changed in place. */
export interface Play extends Situation {
  dice: Dice;
  events: BattleEvent[];
}

/** The rules that are on, with their options chosen. */
export interface Rulebook {
  settings: Record<string, OptionValues>;
  handlers: Handlers[];
  phases: Phase[];
  commands: Map<string, CommandType>;
}

export interface Rule<Values extends OptionValues = OptionValues> {
  id: string;
  /** A table option, such as the sequence, has no off. */
  always?: boolean;
  options?: { [Name in keyof Values]: Option<Values[Name]> };
  /** Ids of rules that switching this one on switches off, and the other way round. */
  conflicts?: string[];
  commands?: CommandType[];
  handlers(options: Values): Handlers;
}

/** The points at which a rule can speak. */
export interface Handlers {
  /** Phases that it adds to the round, after those of the rules registered before it. */
  phases?: Phase[];
  /** Before the first round's order is settled. */
  fightStart?(play: Play, round: Round): void;
  /** Once for each round, however often the GM goes back over it. */
  roundStart?(play: Play, round: Round): void;
  /** Lets an attack be made in a phase that would not allow it: as the round's attack, or on top of it. */
  opening?(situation: Situation, attack: Intent): "usual" | "extra" | null;
  refuseAttack?(situation: Situation, attack: Intent): Iterable<Reason>;
  toHit?(situation: Situation, attack: Attack): Modifier[];
  damage?(situation: Situation, attack: Attack): Modifier[];
  /** Negative is better. With no attack, the AC that an ordinary one would meet. */
  armourClass?(situation: Situation, figure: Figure, attack: Attack | null): Modifier[];
  skill?(situation: Situation, figure: Figure): Modifier[];
  afterAttack?(play: Play, attack: Attack): void;
  /** Short notes on a figure's state, for the tracker. */
  badges?(situation: Situation, figure: Figure): Iterable<Reason>;
}

export interface Phase {
  id: string;
  /** "melee", "missile", "move", and whatever else commands ask for. */
  allows: string[];
  /** Limits the phase to some figures. */
  admits?(situation: Situation, figure: Figure): boolean;
}

/** An attack before its target is known. */
export interface Intent {
  by: Figure;
  /** Null for a natural attack. */
  weapon: Weapon | null;
  kind: "melee" | "missile";
  thrown: boolean;
  /** On top of the round's one attack. */
  extra: boolean;
}

export interface Attack extends Intent {
  target: Figure;
  /** Null in melee. */
  band: Band | null;
}

/** What someone asks for. `by` is the figure whose owner may ask; a command without one is the GM's alone. */
export interface Command {
  do: string;
  by?: string;
}

/** A button. */
export interface Offer<Kind extends Command = Command> {
  command: Kind;
  label: Words;
  /** A Font Awesome name. */
  icon: string;
  /** The weapon that it belongs with. */
  weapon?: string;
  /** It needs a `target`. */
  aimed?: boolean;
}

export interface CommandType<Kind extends Command = Command> {
  id: string;
  /** Checks a command that came from a file or another client, and throws when it is malformed. */
  read(input: unknown): Kind;
  /** Every reason against it, weightiest first. The GM can overrule these; throw `Impossible` for what no one can. */
  refusals?(situation: Situation, command: Kind): Iterable<Reason>;
  carryOut(play: Play, command: Kind): void;
  offers?(situation: Situation, figure: Figure): Offer<Kind>[];
  /** Whether Next should stop at the present step for this figure. */
  holdsStep?(situation: Situation, figure: Figure): boolean;
}

/** Infers the types of a rule's options for its handlers. */
export function defineRule<Values extends OptionValues>(rule: Rule<Values>): Rule<Values> {
  return rule;
}
