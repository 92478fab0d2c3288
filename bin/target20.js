#!/usr/bin/env node
// Plain JavaScript, because it has to run before anything is installed.
import { ensureInstalled } from "../tools/installed.js";

ensureInstalled();
const { register } = await import("tsx/esm/api");
register();
const { main } = await import("../src/cli/main.ts");
process.exitCode = await main(process.argv.slice(2));
