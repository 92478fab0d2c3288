import { defineConfig } from "vite";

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
    minify: true,
    sourcemap: true,
    modulePreload: false,
    rolldownOptions: {
      input: ["src/foundry/main.ts", "styles/target20.css"],
      output: {
        format: "es",
        entryFileNames: "target20.mjs",
        assetFileNames: "target20[extname]",
        // Foundry names render hooks, and remembers each document's chosen sheet, by class name.
        keepNames: true,
      },
    },
  },
});
