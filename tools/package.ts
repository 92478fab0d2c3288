// All that the npm package ships: the build, and the library. tools/prepare.js runs it.
import { join } from "node:path";
import { distFolder } from "../src/cli/paths.ts";
import { buildLibrary, buildTypes } from "./package/library.ts";

const folder = join(distFolder(), "lib");
await buildLibrary(folder);
await Promise.all([buildTypes(join(folder, "types")), import("./build.ts")]);
