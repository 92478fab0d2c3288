// npm run build: the system, its zip, and the practice table.
import { join, relative } from "node:path";
import { buildTable } from "../src/table/build.ts";
import { buildSystem } from "./build/system.ts";
import { distFolder } from "../src/cli/paths.ts";

const dist = distFolder();
const zip = await buildSystem(dist);
await buildTable(join(dist, "table"));
console.error(`Built ${relative(process.cwd(), zip)}`);
