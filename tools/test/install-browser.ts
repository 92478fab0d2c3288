import { existsSync, readFileSync } from "node:fs";
import type { Step } from "./steps.ts";

/** The step that gets a Chromium onto a machine that has none. */
export function installBrowser(): Step {
  const debian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (debian && process.getuid?.() === 0) {
    const install = "DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends";
    return { name: "install Debian's chromium", command: `apt-get update && ${install} chromium fonts-liberation` };
  }
  return { name: "install Playwright's Chromium", command: "npx playwright install chromium" };
}
