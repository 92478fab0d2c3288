import { build } from "vite";

/** Bundles a file that calls the system's own code, for a page of the practice table. Its exports become `probe`. */
export async function probeScript(entry: string): Promise<string> {
  const lib = { entry, name: "probe", formats: ["iife" as const] };
  const bundles = [await build({ configFile: false, logLevel: "error", build: { lib, write: false } })].flat();
  return bundles.map((bundle) => ("output" in bundle ? bundle.output[0].code : "")).join("");
}
