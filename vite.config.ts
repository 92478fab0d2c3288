import { defineConfig } from "vite";

// Foundry names render hooks, and remembers each document's chosen sheet, by class name.
const keepNames = { class: true, function: false };

// The system's script and style sheet. tools/build.ts runs this, and adds everything else that goes in the zip.
export default defineConfig({
  publicDir: false,
  // The worker is found from the script, wherever Foundry serves the system.
  base: "./",
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "forecast-worker.mjs" } } },
  logLevel: "warn",
  build: {
    outDir: "dist/target20",
    emptyOutDir: false,
    target: "es2023",
    sourcemap: "hidden",
    modulePreload: false,
    rolldownOptions: {
      input: ["src/foundry/main.ts", "styles/target20.css"],
      // So that a file goes with the code that uses it, and not with the index that lists it.
      treeshake: { moduleSideEffects: (id) => !/src[\\/](engine|rules|campaign)[\\/]/.test(id) },
      // What is loaded on demand must not import the entry, which Foundry may load by another URL.
      preserveEntrySignatures: "strict",
      output: {
        chunkFileNames: "scripts/[hash].mjs",
        // All that is needed at the start is one file, which packs far smaller than many do.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: /\.(ts|mjs)$/ }] },
        format: "es",
        entryFileNames: "target20.mjs",
        assetFileNames: "target20[extname]",
        minify: { mangle: { keepNames }, compress: { keepNames } },
      },
    },
  },
});
