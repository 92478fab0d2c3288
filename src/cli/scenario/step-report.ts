import type { Facing, GearState, Step } from "../../engine/index.ts";

export interface FigureReport {
  hp: number;
  ac: number;
  at: [number, number] | null;
  facing: Facing;
  ammo: number;
  statuses: readonly string[];
  shield: GearState | null;
  weapons: Record<string, { state: GearState; loaded: boolean }>;
  /** How many of each are left. */
  spells?: Record<string, number>;
}

export interface FormationReport {
  state: string;
  pushed: number;
  facing: Facing;
  ranks: (string | null)[][];
}

/** What `play --json` prints for one step. */
export interface StepReport extends Partial<Step> {
  refused: boolean;
  message: string | null;
  blows: { by: string; target: string; hit: boolean }[];
  asked: { order: string; figure: string; answer: boolean }[];
  friendlyFire: number | null;
  success: boolean | null;
  figures: Record<string, FigureReport>;
  formations: Record<string, FormationReport>;
  unusedDice: number;
  extraDice: number;
}
