// Rewrites assets/icons and their list in CREDITS.md from tools/icons/catalog.ts.
// Run it with: node tools/run.js tools/icons.ts
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ICONS } from "./icons/catalog.ts";
import { creditsOf } from "./icons/credits.ts";
import { iconSvg } from "./icons/svg.ts";
import { ROOT } from "../src/cli/paths.ts";

for (const icon of ICONS) {
  const file = join(ROOT, "assets/icons", icon.path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, iconSvg(icon));
}
const credits = join(ROOT, "CREDITS.md");
writeFileSync(credits, readFileSync(credits, "utf8").replace(/(^- Icons made by .*\r?\n)+/m, creditsOf(ICONS)));
console.log(`Wrote ${ICONS.length} icons to assets/icons.`);
