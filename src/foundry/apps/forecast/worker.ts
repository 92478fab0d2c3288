// Plays fights out in a thread of its own, so that the game stays live. It is a separate file in the build.
import type { Battle, RuleChoice } from "../../../engine/index.ts";
import { type Forecast, Forecaster } from "../../../engine/forecast/index.ts";
import { builtInRules } from "../../../rules/index.ts";

export interface Job {
  battle: Battle;
  /** A forecast is made under each. */
  choices: RuleChoice[];
  runs: number;
  seed: number;
}

const REPORT_MS = 150;

function report(forecasters: Forecaster[]): void {
  const soFar: Forecast[] = forecasters.map(({ forecast }) => forecast);
  postMessage(soFar);
}

addEventListener("message", ({ data: { battle, choices, runs, seed } }: MessageEvent<Job>) => {
  const registry = builtInRules();
  const forecasters = choices.map((choice) => new Forecaster({ battle, rules: registry.rulebook(choice) }, { seed }));
  let reported = performance.now();
  for (let run = 1; run <= runs; run++) {
    for (const forecaster of forecasters) forecaster.play(1);
    if (run < runs && performance.now() - reported < REPORT_MS) continue;
    report(forecasters);
    reported = performance.now();
  }
});
