// What a module meets within Foundry. Foundry's own types are parameters, so that an author need not have them.
import type { Battle, BattleEvent, Change, Command, Step } from "../engine/index.ts";
import type { Register } from "./modules.ts";

/** An author who has types for Foundry can give them in place of these. */
export interface Documents {
  User: object;
  Combat: object;
  ChatMessage: object;
}

/** An attack's odds, as far as this user may know them. Chances are from 0 to 1. */
export interface SeenOdds {
  target: string;
  /** What is added to the d20, apart from the target's AC. */
  bonus: number;
  modifiers: { value: number; label: string }[];
  blows: number;
  friend: number;
  /** Null while the target's numbers are hidden. */
  chances: { ac: number; hit: number; drop: number; estimated: boolean } | null;
}

/** `game.target20`. A call that does something resolves to whether it was done. */
export interface Target20<Of extends Documents = Documents> {
  readonly apiVersion: number;
  /** Only in the hook `target20.register`. False if the module is refused. */
  use(module: string, register: Register): boolean;
  act(actorUuid: string, action: object): Promise<boolean>;
  attack(weaponUuid: string): Promise<boolean>;
  /** The fields may hold tokens, actors, items or uuids. */
  command(id: string, fields?: object): Promise<boolean>;
  commandIds(): string[];
  odds(fields: object): SeenOdds | { refused: string };
  undo(): Promise<boolean>;
  /** Null for a player. */
  battle(combat?: Of["Combat"] | null): Battle | null;
}

export interface CommandContext<Of extends Documents = Documents> {
  /** Who gave it. */
  user: Of["User"];
  combat: Of["Combat"] | null;
}

export interface CommandResult<Of extends Documents = Documents> extends CommandContext<Of> {
  events: BattleEvent[];
  changes: Change[];
  card: Of["ChatMessage"] | null;
}

/** The listener of each hook. */
export interface Target20Hooks<Of extends Documents = Documents> {
  "target20.register": (target20: Target20<Of>) => void;
  /** False cancels the command. */
  "target20.preCommand": (command: Command, context: CommandContext<Of>) => unknown;
  "target20.command": (command: Command, result: CommandResult<Of>) => void;
  "target20.step": (combat: Of["Combat"], step: Step) => void;
  "target20.round": (combat: Of["Combat"], round: number) => void;
}
