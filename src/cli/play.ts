import { parseArgs } from "node:util";
import { BadInput, cliText } from "./english.ts";
import { withModules } from "./modules/index.ts";
import { LAST_SEED, wholeOption } from "./options.ts";
import { logOf } from "./scenario/log.ts";
import { readScenarios, type ScenarioSource, withinFile } from "./scenario/read.ts";
import { reportOf } from "./scenario/report.ts";
import { playScenario } from "./scenario/steps.ts";

export async function run(args: string[]): Promise<void> {
  const { values, positionals: files } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: "boolean" },
      seed: { type: "string", default: "1" },
      module: { type: "string", multiple: true, default: [] },
    },
  });
  if (files.length === 0) throw new BadInput(cliText("noFile"));
  const seed = wholeOption("--seed", values.seed, LAST_SEED);
  const told = (source: ScenarioSource): string => {
    const { name } = source.scenario;
    const steps = withinFile(source, () => playScenario(source.scenario, seed));
    return values.json ? JSON.stringify({ name, steps: steps.map(reportOf) }) : logOf(name, steps);
  };
  // Everything is played before anything is printed, so a broken file gives no half answer.
  const lines = await withModules(values.module, () => files.flatMap(readScenarios).map(told));
  for (const line of lines) console.log(line);
}
