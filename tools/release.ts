// npm run release -- REPOSITORY TAG: builds the system with the addresses of that release in its manifest.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { ROOT } from "../src/cli/paths.ts";
import { releasedManifest } from "./build/release.ts";
import { buildSystem } from "./build/system.ts";
import { zipFolder } from "./build/zip.ts";

const Manifest = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.string() }));

const [repository = "", tag = ""] = process.argv.slice(2);
const dist = process.env.TARGET20_DIST ?? join(ROOT, "dist");
const zip = await buildSystem(dist);
const file = join(dist, "target20/system.json");
const manifest = releasedManifest(v.parse(Manifest, readFileSync(file, "utf8")), repository, tag);
writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
writeFileSync(zip, zipFolder(join(dist, "target20")));
console.log(`Built ${zip} and ${file} for ${tag}.`);
