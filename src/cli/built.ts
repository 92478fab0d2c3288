import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { distFolder, IS_CHECKOUT, ROOT } from "./paths.ts";
import { BadInput, cliText } from "./english.ts";

/** A checkout builds afresh, so that what is served or installed is never older than the source. */
export function built({ skipBuild = false } = {}): { systemDir: string; clientDir: string } {
  if (IS_CHECKOUT && !skipBuild) {
    const script = [join(ROOT, "tools/run.js"), join(ROOT, "tools/build.ts")];
    const { status } = spawnSync(process.execPath, script, { cwd: ROOT, stdio: ["ignore", 2, 2] });
    if (status !== 0) throw new BadInput(cliText("buildFailed"));
  }
  const systemDir = join(distFolder(), "target20");
  if (!existsSync(join(systemDir, "system.json"))) throw new BadInput(cliText("notBuilt", { folder: systemDir }));
  return { systemDir, clientDir: join(distFolder(), "table") };
}
