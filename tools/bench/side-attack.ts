import { ALL_RULES, atPhase, carriedOut, type Lines, linesOf, readAfresh, situationOf, STANDARD } from "./battles.ts";
import { bytesFor, millisecondsFor, type Trial } from "./measure.ts";
import type { Row } from "./row.ts";

function rowsFor(name: string, choice: object, phase: string, lines: Partial<Lines>): Row[] {
  const trialOf = (each: number): Trial => {
    const given = atPhase(situationOf({ ...choice, ...linesOf({ each, ...lines }) }), phase);
    return () => {
      const situation = readAfresh(given);
      return () => carriedOut(situation, { do: "attack-all" });
    };
  };
  const growth = (what: string, cost: (trial: Trial) => number): Row => ({
    work: `Side attack, ${name}: ${what} for 1,000 against 1,000`,
    ...{ unit: "times", target: { atMost: 15 } },
    measure: () => cost(trialOf(1000)) / cost(trialOf(100)),
  });
  return [
    {
      work: `Side attack, ${name}: 100 against 100`,
      ...{ unit: "ms", target: { under: 30 } },
      measure: () => millisecondsFor(trialOf(100)),
    },
    growth("time", millisecondsFor),
    growth("memory", bytesFor),
  ];
}

export const SIDE_ATTACK_ROWS: Row[] = [
  ...rowsFor("melee", STANDARD, "melee", { walls: 2000 }),
  ...rowsFor("melee under all rules", ALL_RULES, "melee", { walls: 2000 }),
  ...rowsFor("volley", STANDARD, "missile", { walls: 2000, gap: 4 }),
  ...rowsFor("no map", STANDARD, "melee", { mapped: false }),
];
