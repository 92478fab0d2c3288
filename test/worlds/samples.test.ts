import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MIGRATIONS } from "../../src/foundry/migrations/steps.ts";
import { FORMATS, sampleOf } from "./samples.ts";

/** Users' worlds are not rewritten to suit a release, so neither are these. Add a migration instead. */
const DIGESTS = { 1: "ca8d2e50be19efda36a7a3c263cce8ddcf0cc3a06bbf023f91c108ac9c3a70ce" };

test("no sample world has been changed", () => {
  const digestOf = (format) =>
    createHash("sha256")
      .update(readFileSync(sampleOf(format)))
      .digest("hex");
  expect(Object.fromEntries(FORMATS.map((format) => [format, digestOf(format)]))).toEqual(DIGESTS);
});

test("every format has a sample world", () => {
  expect(new Set(FORMATS)).toEqual(new Set([1, ...MIGRATIONS.map(({ to }) => to)]));
});
