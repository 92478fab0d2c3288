import { type Band, type Modifier, modifier, type Size, sumOf, voiceOf } from "../../../engine/index.ts";
import type { Melee } from "./melee.ts";

const say = voiceOf("fire-into-melee");

const FIRST_FRIEND = { small: -2, man: 0, large: 2, huge: 2 };
const SECOND_FRIEND = { small: 2, man: 4, large: 6, huge: 6 };
const TARGET = { small: 2, man: 0, large: -2, huge: -4 };
const RANGE = { short: 0, medium: 4, long: 8 };
const [LEAST, MOST] = [2, 8];

function inLine({ case: where, sizes: [first = "man", second], aside, masking }: Melee, target: Size): Modifier[] {
  const sized = (name: string, size: Size, table: Record<Size, number>): readonly Modifier[] =>
    modifier(table[size], say(name, { size: say(`answer.size.${size}`) }));
  return [
    { value: 4, reason: say("base") },
    ...sized("firstFriend", first, FIRST_FRIEND),
    ...(second ? sized("secondFriend", second, SECOND_FRIEND) : []),
    ...sized("target", target, TARGET),
    ...modifier(aside ? -2 : 0, say("aside")),
    ...modifier(2 * Math.min(2, masking), say("masking")),
    ...modifier(where === "beyond" ? -2 : 0, say("beyond")),
  ];
}

/** The terms of the friendly fire number. */
export function workingOf(melee: Melee, target: Size, band: Band): Modifier[] {
  const { sides } = melee;
  const terms =
    melee.case === "flank" ? [{ value: 2 * sides, reason: say("flank", { sides }) }] : inLine(melee, target);
  const sum = sumOf(terms);
  return [
    ...terms,
    ...modifier(Math.min(MOST, Math.max(LEAST, sum)) - sum, say("limit", { least: LEAST, most: MOST })),
    ...modifier(RANGE[band], say("range", { band: { key: `TARGET20.Band.${band}` } })),
  ];
}
