// Checks the workflows with the actionlint on the PATH, or else with conda-forge's if micromamba can fetch it.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const PREFIX = join("node_modules", ".cache", "actionlint");
const FETCHED = join(PREFIX, "bin", "actionlint");
const runs = (command: string, ...args: string[]): boolean => spawnSync(command, args).status === 0;

if (!runs("actionlint", "-version") && !existsSync(FETCHED)) {
  runs("micromamba", "create", "-y", "-p", join(process.cwd(), PREFIX), "-c", "conda-forge", "actionlint");
}
const actionlint = ["actionlint", FETCHED].find((command) => runs(command, "-version"));
if (actionlint) {
  const workflows = readdirSync(".github/workflows").map((file) => join(".github/workflows", file));
  process.exitCode = spawnSync(actionlint, workflows, { stdio: "inherit" }).status ?? 1;
} else console.log("The workflows were NOT checked: install actionlint or micromamba.");
