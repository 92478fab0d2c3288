import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * The packages that a checkout needs and does not have.
 * @param {string} root
 * @returns {string[]}
 */
export function missingPackages(root) {
  // A copy installed as another project's dependency has no lock file, and that project's npm looks after it.
  if (!existsSync(join(root, "package-lock.json"))) return [];
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  return Object.keys({ ...dependencies, ...devDependencies }).filter(
    (name) => !existsSync(join(root, "node_modules", name, "package.json")),
  );
}

/** Runs `npm ci` if this checkout lacks any of its packages. Standard output is left to the command that follows. */
export function ensureInstalled() {
  if (missingPackages(ROOT).length === 0) return;
  console.error("Installing the project's packages with npm ci. This happens once.");
  // npm is a batch file on Windows, which only a shell can start.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", {
    cwd: ROOT,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status === 0) return;
  console.error(`npm ci failed. Run it in ${ROOT}, put right what it reports, and try again.`);
  process.exit(1);
}
