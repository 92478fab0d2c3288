// Only a GM gives orders to a crowd, so only a GM's browser fetches the code that plans them.
import { type CommandType, ground, Impossible } from "../engine/index.ts";

let fetched: readonly CommandType[] = [];

function typeOf(id: string): CommandType {
  const type = fetched.find((each) => each.id === id);
  if (!type) throw new Impossible({ ...ground("noSuchCommand"), key: "TARGET20.Notice.gmOnly" });
  return type;
}

/** They stand in the registry from the start, so that a module finds their ids taken and can build on them. */
export const CROWD_STAND_INS = ["attack-all", "advance"].map((id): CommandType => ({
  id,
  read: (input) => typeOf(id).read(input),
  refusals: (situation, command) => typeOf(id).refusals?.(situation, command) ?? [],
  carryOut: (play, command) => typeOf(id).carryOut(play, command),
}));

export async function fetchCrowdCommands(): Promise<void> {
  fetched = (await import("../engine/crowd/commands.ts")).CROWD_COMMANDS;
}
