// Only a GM's browser fetches the commands that no figure has a button for.
import { type CommandType, ground, Impossible } from "../../engine/index.ts";

const IDS = [
  ...["form-up", "disband", "arrange", "close-ranks", "wheel", "march", "attack-all", "advance"],
  ...["start", "next", "back", "go", "lead", "wound", "status", "amend"],
];

let fetched: readonly CommandType[] = [];

function typeOf(id: string): CommandType {
  const type = fetched.find((each) => each.id === id);
  if (!type) throw new Impossible({ ...ground("noSuchCommand"), key: "TARGET20.Notice.gmOnly" });
  return type;
}

/** They are in the registry from the start, so that a module finds their ids taken and can build on them. */
export const STAND_INS = IDS.map((id): CommandType => ({
  id,
  read: (input) => typeOf(id).read(input),
  refusals: (situation, command) => typeOf(id).refusals?.(situation, command) ?? [],
  carryOut: (play, command) => typeOf(id).carryOut(play, command),
}));

export async function fetchRefereeCommands(): Promise<void> {
  fetched = (await import("../../engine/commands/referees.ts")).REFEREE_COMMANDS;
}
