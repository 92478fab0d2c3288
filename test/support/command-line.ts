import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { main } from "../../src/cli/main.ts";

/** Runs the command line in this process. */
export async function target20(...args: string[]) {
  const spies = (["log", "error"] as const).map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  try {
    const status = await main(args);
    const [out, error] = spies.map((spy) => spy.mock.calls.join("\n"));
    return { status, out, error };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "target20-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Text and bytes are written as they are, and anything else as JSON. */
export function scenarioFile(content: unknown) {
  const file = join(scratchFolder(), "fight.json");
  writeFileSync(file, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return file;
}
