import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Bundles the table's page into `outDir`. */
export async function buildTable(outDir: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root: fileURLToPath(new URL("client", import.meta.url)),
    build: {
      outDir: path.resolve(outDir),
      emptyOutDir: true,
      target: "es2023",
      // Render hooks are named after classes, and a stack trace should be readable.
      minify: false,
      rolldownOptions: { output: { keepNames: true } },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 4000,
    },
  });
}
