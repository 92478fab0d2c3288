import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { releasedManifest } from "../../tools/build/release.ts";

const HOME = "https://github.com/someone/their-fork";

test("a release's manifest points at the repository that built it", () => {
  expect(releasedManifest({ version: "1.2.0" }, HOME, "v1.2.0")).toMatchObject({
    manifest: `${HOME}/releases/latest/download/system.json`,
    download: `${HOME}/releases/download/v1.2.0/target20.zip`,
  });
});

test("a tag of another version, or an address that is none, is refused", () => {
  expect(() => releasedManifest({ version: "1.2.0" }, HOME, "v1.3.0")).toThrow("Tag it v1.2.0");
  expect(() => releasedManifest({ version: "1.2.0" }, "someone/fork", "v1.2.0")).toThrow("not a repository's address");
});

test("the system and the package have one version", () => {
  const [system, npm] = ["system.json", "package.json"].map((file) => JSON.parse(readFileSync(file, "utf8")).version);
  expect(system).toBe(npm);
});
