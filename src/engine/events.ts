import type { Modifier, Reason } from "./reason.ts";

/** What a command did, in order, for a card or a log to tell. Figures are given by id. */
export type BattleEvent =
  AttackEvent | BlowEvent | WoundEvent | CheckEvent | RollEvent | DamageEvent | NoteEvent | PartEvent | IdleEvent;

export interface AttackEvent {
  type: "attack";
  by: string;
  target: string;
  /** "Ann shoots Orc with Long Bow". */
  words: Reason;
}

export interface BlowEvent {
  type: "blow";
  by: string;
  target: string;
  /** As it counts. */
  die: number;
  /** Given when the die showed more than a rule lets it count for. */
  capped?: { face: number; reason: Reason };
  modifiers: Modifier[];
  /** The parts of the target's AC, which are kept apart as a player may not be allowed to see them. */
  armour: Modifier[];
  hit: boolean;
  /** Null for a miss, and for a hit that is stopped or does something else. */
  damage: Damage | null;
  /** It downs its target, or will when the GM lets the wound fall. */
  fells?: boolean;
}

export interface Damage {
  formula: string;
  faces: number[];
  /** What the formula came to. */
  rolled: number;
  /** Given when only one of the faces counts. */
  keep?: "highest" | "lowest";
  modifiers: Modifier[];
  /** Multipliers, which come after the modifiers. */
  times?: Modifier[];
  /** What the attacker gave up for something else, which comes last. */
  less?: Modifier[];
  total: number;
}

/** Damage with no blow of its own, as when a shot goes astray. */
export interface DamageEvent {
  type: "damage";
  by: string;
  target: string;
  words: Reason;
  damage: Damage;
}

/** Any other dice that a rule rolls. */
export interface RollEvent {
  type: "roll";
  words: Reason;
  faces: number[];
  modifiers: Modifier[];
  total: number;
  verdict: Reason | null;
  /** For the GM's eyes only. */
  secret: boolean;
}

/** Healing is a negative amount. */
export interface WoundEvent {
  type: "wound";
  target: string;
  amount: number;
  /** Less than the amount when the hit points ran out, and 0 while the wound is withheld. */
  lost: number;
  hp: number;
  down: boolean;
  /** It waits for the GM's word. */
  withheld: boolean;
}

/** A save or a skill. */
export interface CheckEvent {
  type: "check";
  by: string;
  words: Reason;
  die: number;
  modifiers: Modifier[];
  success: boolean;
}

export interface NoteEvent {
  type: "note";
  words: Reason;
}

/** In a side attack, what follows is this figure's doing or, with no figure, what came of it for others. */
export interface PartEvent {
  type: "part";
  by: string | null;
  target: string | null;
}

/** A figure takes no part in a side attack, and why. */
export interface IdleEvent {
  type: "idle";
  by: string;
  words: Reason;
}
