// Runs a TypeScript file. This one is plain JavaScript, because it has to work before anything is installed.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureInstalled } from "./installed.js";

const [file] = process.argv.splice(2, 1);
if (!file) {
  console.error("Usage: node tools/run.js <file.ts> [arguments]");
  process.exit(2);
}

ensureInstalled();
const { register } = await import("tsx/esm/api");
register();
await import(pathToFileURL(resolve(file)).href);
