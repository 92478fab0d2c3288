import { cast, lapse } from "../magic/cast.ts";
import { turnUndead } from "../magic/turning.ts";
import type { CommandType } from "../rulebook/api.ts";
import { attack } from "./attack.ts";
import { save, skill } from "./checks.ts";
import { other, ready, stand, withdraw } from "./deeds.ts";
import { face, move, put } from "./move.ts";
import { order } from "./order.ts";
import { pickUp, repair } from "./recover.ts";
import { done, hold } from "./waiting.ts";

/** The commands of the ground rules, but for the referee's. Buttons come in this order. */
export const GROUND_COMMANDS: readonly CommandType[] = [
  ...[attack, cast, turnUndead, ready, pickUp, stand, withdraw, other, repair],
  ...[move, face, done, hold, order, save, skill, put, lapse],
];
