import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Where the build goes: dist, unless TARGET20_DIST names another folder. */
export function distFolder(): string {
  const chosen = process.env.TARGET20_DIST;
  return chosen ? resolve(chosen) : join(ROOT, "dist");
}
