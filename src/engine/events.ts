import type { Modifier, Reason } from "./reason.ts";

/** What a command did, in order, for a card or a log to tell. Figures are given by id. */
export type BattleEvent = AttackEvent | BlowEvent | WoundEvent | CheckEvent | NoteEvent;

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
  die: number;
  modifiers: Modifier[];
  /** The parts of the target's AC, which are kept apart as a player may not be allowed to see them. */
  armour: Modifier[];
  hit: boolean;
  damage: Damage | null;
}

export interface Damage {
  formula: string;
  faces: number[];
  /** What the formula came to. */
  rolled: number;
  modifiers: Modifier[];
  total: number;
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
