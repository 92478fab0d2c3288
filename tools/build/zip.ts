import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";

// A zip stores local time, so a date without a zone gives the same bytes everywhere.
const MTIME = new Date(2000, 0, 1);

/** A folder's contents at the root of a zip, less its source maps. The same files always give the same bytes. */
export function zipFolder(folder: string): Uint8Array {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile() && !path.endsWith(".map"))
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
  return zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))])), { mtime: MTIME });
}
