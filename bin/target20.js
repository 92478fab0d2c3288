#!/usr/bin/env node
// Plain JavaScript, because in a checkout it has to run before anything is installed.
import { existsSync } from "node:fs";

async function fromSource() {
  const { ensureInstalled } = await import("../tools/installed.js");
  ensureInstalled();
  const { register } = await import("tsx/esm/api");
  register();
  return import("../src/cli/main.ts");
}

const isCheckout = existsSync(new URL("../src", import.meta.url));
const { main } = await (isCheckout ? fromSource() : import("../dist/lib/cli.js"));
process.exitCode = await main(process.argv.slice(2));
