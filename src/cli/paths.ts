import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** This code is two folders down both as source, in src/cli, and compiled, in dist/lib. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The package has no source. It comes built, and its folder is never written to. */
export const IS_CHECKOUT = existsSync(join(ROOT, "src"));

/** Where the build goes: dist, unless in a checkout TARGET20_DIST names another folder. */
export function distFolder(): string {
  const chosen = IS_CHECKOUT && process.env.TARGET20_DIST;
  return chosen ? resolve(chosen) : join(ROOT, "dist");
}
