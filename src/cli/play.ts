import { parseArgs } from "node:util";
import { BadInput, cliText } from "./english.ts";
import { LAST_SEED, wholeOption } from "./options.ts";
import { logOf } from "./scenario/log.ts";
import { readScenarios, withinFile } from "./scenario/read.ts";
import { reportOf } from "./scenario/report.ts";
import { playScenario } from "./scenario/steps.ts";

export function run(args: string[]): void {
  const { values, positionals: files } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: "boolean" }, seed: { type: "string", default: "1" } },
  });
  if (files.length === 0) throw new BadInput(cliText("noFile"));
  const seed = wholeOption("--seed", values.seed, LAST_SEED);
  // Everything is played before anything is printed, so a broken file gives no half answer.
  const lines = files.flatMap(readScenarios).map((source) => {
    const { name } = source.scenario;
    const steps = withinFile(source, () => playScenario(source.scenario, seed));
    return values.json ? JSON.stringify({ name, steps: steps.map(reportOf) }) : logOf(name, steps);
  });
  for (const line of lines) console.log(line);
}
