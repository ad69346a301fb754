import { resolve } from "node:path";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { packed, wasmFolder } from "../npm/bundling";

// Paths are from the project's root, where npm runs its scripts.
export default defineConfig({
  plugins: [packed, viteSingleFile()],
  worker: { plugins: () => [packed] },
  resolve: {
    alias: {
      topboard: resolve("npm/src/index.ts"),
      "@wasm": wasmFolder,
      "@examples": resolve("examples"),
    },
  },
  build: {
    outDir: resolve("build"),
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    rollupOptions: { input: resolve("web/topboard.html") },
  },
});
