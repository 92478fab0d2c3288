// npm runs this to pack the package and to install it from git, which need the build, and at each install in a
// checkout, which does not.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const { npm_command: command = "", INIT_CWD: typedIn = ROOT } = process.env;

const isOwnInstall = !["pack", "publish"].includes(command) && (realpathSync(typedIn) + sep).startsWith(ROOT);
if (!isOwnInstall) {
  // Standard output is left to npm, which prints the tarball's name there.
  const script = [join(ROOT, "tools/run.js"), join(ROOT, "tools/package.ts")];
  const env = { ...process.env, TARGET20_DIST: "" };
  process.exitCode = spawnSync(process.execPath, script, { cwd: ROOT, env, stdio: ["ignore", 2, 2] }).status ?? 1;
}
