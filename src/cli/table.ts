import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "./paths.ts";
import { startTable } from "../table/server/index.ts";
import { built } from "./built.ts";
import { BadInput, cliText, messageOf } from "./english.ts";
import { wholeOption } from "./options.ts";
import { readScenarios, withinFile } from "./scenario/read.ts";
import { worldOf } from "./world/world.ts";

const DEMO = join(ROOT, "demos/orcs-at-the-ford.json");

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "30020" },
      world: { type: "string", default: join(ROOT, ".table") },
      foundry: { type: "string", default: "14" },
      "skip-build": { type: "boolean" },
    },
  });
  const port = wholeOption("--port", values.port, 65535);
  const generation = ([13, 14] as const).find((known) => String(known) === values.foundry);
  if (!generation) throw new BadInput(cliText("noSuchFoundry", { text: values.foundry }));
  const [seed] = readScenarios(DEMO).map((source) => withinFile(source, () => worldOf(source.scenario)));
  const worldDir = resolve(values.world);
  const folders = built({ skipBuild: values["skip-build"] });
  const table = await startTable({ ...folders, worldDir, port, generation, seed }).catch((error: unknown) => {
    throw new BadInput(messageOf(error));
  });
  console.log(cliText("tableOpen", { url: table.url, world: worldDir }));
  for (const link of table.joinLinks) console.log(cliText("joinAs", link));
  await new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
  await table.close();
}
