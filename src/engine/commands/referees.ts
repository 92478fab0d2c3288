import { advance } from "../crowd/advance.ts";
import { attackAll } from "../crowd/attack-all.ts";
import type { CommandType } from "../rulebook/api.ts";
import { arrange, closeRanks, wheel } from "./drill.ts";
import { amend, status, wound } from "./fiat.ts";
import { disband, formUp } from "./form-up.ts";
import { march } from "./march.ts";
import { back, go, lead, next, start } from "./stepping.ts";

/** The commands of the ground rules that are no figure's button, so that only whoever referees needs their code. */
export const REFEREE_COMMANDS: readonly CommandType[] = [
  ...[formUp, disband, arrange, closeRanks, wheel, march],
  ...[attackAll, advance],
  ...[start, next, back, go, lead],
  ...[wound, status, amend],
];
