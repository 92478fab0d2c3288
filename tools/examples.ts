// npm run examples: each example as a folder and a zip that Foundry can install.
import { join, relative } from "node:path";
import { distFolder } from "../src/cli/paths.ts";
import { buildExamples } from "./build/examples.ts";

for (const folder of await buildExamples(join(distFolder(), "examples"))) {
  console.error(`Built ${relative(process.cwd(), folder)}, and its zip`);
}
