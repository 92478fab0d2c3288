// The rows that need only the engine.
import { COMMAND_ROWS } from "./commands.ts";
import { FORECAST_ROWS } from "./forecast.ts";
import type { Row } from "./row.ts";
import { SIDE_ATTACK_ROWS } from "./side-attack.ts";

export const ENGINE_ROWS: Row[] = [...COMMAND_ROWS, ...SIDE_ATTACK_ROWS, ...FORECAST_ROWS];
