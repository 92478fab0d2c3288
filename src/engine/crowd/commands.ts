import type { CommandType } from "../rulebook/api.ts";
import { advance } from "./advance.ts";
import { attackAll } from "./attack-all.ts";

export const CROWD_COMMANDS: readonly CommandType[] = [attackAll, advance];
