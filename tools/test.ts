// npm test, and with --all, npm run test:all. A check that fails does not stop the others, so a single run shows all that is wrong.
import { availableParallelism } from "node:os";
import { findBrowser } from "./browser.ts";
import { installBrowser } from "./test/install-browser.ts";
import { runSteps, type Outcome, type Step } from "./test/steps.ts";

const all = process.argv.includes("--all");
if (!all) process.env.TARGET20_QUICK = "1";

const BUILD: Step = { name: "build", command: "npm run --silent build" };
// The slowest come first, so that the lanes finish together.
const CHECKS: Step[] = [
  { name: "lint", command: "npm run --silent lint" },
  { name: "unit tests", command: "npm run --silent test:unit" },
  { name: "types", command: "npm run --silent types" },
  ...(all ? [{ name: "npm package", command: "npm run --silent test:package" }] : []),
  { name: "import boundaries", command: "npm run --silent boundaries" },
  { name: "workflows", command: "node tools/run.js tools/test/actionlint.ts" },
];
const BROWSER_TESTS: Step = { name: "browser tests", command: "npm run --silent test:browser" };

const verdict = ({ name, passed, seconds }: Outcome): string =>
  `${passed ? "ok    " : "FAILED"} ${name} (${seconds} s)`;

function stage(steps: Step[]): Promise<Outcome[]> {
  console.log(`Running: ${steps.map(({ name }) => name).join(", ")}`);
  return runSteps(steps, availableParallelism(), (outcome) => console.log(`${verdict(outcome)}\n${outcome.output}`));
}

const setup = [BUILD];
if (!findBrowser()) {
  const install = installBrowser();
  console.log(`No Chrome or Chromium was found (CHROME_PATH can name one), so this run will ${install.name}.`);
  setup.push(install);
}

const outcomes = await stage(setup);
const ready = outcomes.every(({ passed }) => passed);
outcomes.push(...(await stage(CHECKS)));
// The browser tests have the machine to themselves, since they wait on real clocks.
if (ready) outcomes.push(...(await stage([BROWSER_TESTS])));
else console.log("The browser tests were not run: they need the build and a browser.");

console.log(outcomes.map(verdict).join("\n"));
if (outcomes.some(({ passed }) => !passed)) process.exitCode = 1;
