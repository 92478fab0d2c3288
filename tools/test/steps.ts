import { spawn } from "node:child_process";
import { ROOT } from "../../src/cli/paths.ts";

export interface Step {
  name: string;
  command: string;
}

export interface Outcome {
  name: string;
  passed: boolean;
  seconds: number;
  output: string;
}

/** Runs steps in order, `lanes` at a time. Each is reported whole when it ends, so their output is never mixed. */
export async function runSteps(steps: Step[], lanes: number, report: (outcome: Outcome) => void): Promise<Outcome[]> {
  const waiting = [...steps];
  const outcomes: Outcome[] = [];
  const lane = async (): Promise<void> => {
    for (let step = waiting.shift(); step; step = waiting.shift()) {
      const outcome = await run(step);
      report(outcome);
      outcomes.push(outcome);
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return outcomes;
}

function run({ name, command }: Step): Promise<Outcome> {
  const start = Date.now();
  const child = spawn(command, { cwd: ROOT, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  }
  child.on("error", (error) => (output += error.message));
  return new Promise((resolve) => {
    child.on("close", (status) => {
      resolve({ name, passed: status === 0, seconds: Math.round((Date.now() - start) / 1000), output });
    });
  });
}
