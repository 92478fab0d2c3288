import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "./paths.ts";
import { startTable } from "../table/server/index.ts";
import { built } from "./built.ts";
import { BadInput, cliText, messageOf } from "./english.ts";
import { wholeOption } from "./options.ts";
import { readScenarios, withinFile } from "./scenario/read.ts";
import { worldOf } from "./world/world.ts";

function demoFile(name: string): string {
  const known = readdirSync(join(ROOT, "demos")).map((file) => basename(file, ".json"));
  if (!known.includes(name)) throw new BadInput(cliText("noSuchDemo", { name, known: known.join(", ") }));
  return join(ROOT, "demos", `${name}.json`);
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "30020" },
      demo: { type: "string", default: "orcs-at-the-ford" },
      world: { type: "string" },
      foundry: { type: "string", default: "14" },
      "skip-build": { type: "boolean" },
    },
  });
  const port = wholeOption("--port", values.port, 65535);
  const generation = ([13, 14] as const).find((known) => String(known) === values.foundry);
  if (!generation) throw new BadInput(cliText("noSuchFoundry", { text: values.foundry }));
  const [seed] = readScenarios(demoFile(values.demo)).map((source) =>
    withinFile(source, () => worldOf(source.scenario)),
  );
  const worldDir = resolve(values.world ?? join(ROOT, ".table", values.demo));
  const folders = built({ skipBuild: values["skip-build"] });
  const table = await startTable({ ...folders, worldDir, port, generation, seed }).catch((error: unknown) => {
    throw new BadInput(messageOf(error));
  });
  console.log(cliText("tableOpen", { url: table.url, world: worldDir }));
  for (const link of table.joinLinks) console.log(cliText("joinAs", link));
  await new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
  await table.close();
}
