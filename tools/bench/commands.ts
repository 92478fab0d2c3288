import { previewOf, type Situation } from "../../src/engine/index.ts";
import { ALL_RULES, atPhase, carriedOut, type Lines, linesOf, readAfresh, situationOf } from "./battles.ts";
import { millisecondsFor } from "./measure.ts";
import type { Row } from "./row.ts";

const BLOW = { do: "attack", by: "party-25", target: "foes-25" };
const SHOT = { do: "attack", by: "party-60", target: "foes-13", with: "short-bow" };

/** Among 200 figures and 2,000 walls, with all rules on. */
function amongMany(work: string, phase: string, lines: Partial<Lines>, act: (situation: Situation) => unknown): Row {
  return {
    ...{ work, unit: "ms", target: { under: 4 } },
    measure() {
      const given = atPhase(situationOf({ ...ALL_RULES, ...linesOf({ each: 100, walls: 2000, ...lines }) }), phase);
      return millisecondsFor(() => {
        const situation = readAfresh(given);
        return () => act(situation);
      });
    },
  };
}

export const COMMAND_ROWS: Row[] = [
  amongMany("Preview a blow", "melee", {}, (situation) => previewOf(situation, BLOW)),
  amongMany("Preview a shot into melee", "missile", {}, (situation) => previewOf(situation, SHOT)),
  amongMany("Resolve a blow", "melee", {}, (situation) => carriedOut(situation, BLOW)),
  amongMany("Resolve a shot into melee", "missile", {}, (situation) => carriedOut(situation, SHOT)),
];
