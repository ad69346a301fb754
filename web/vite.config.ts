import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

// Paths are from the project's root, where npm runs its scripts.
const wasmFolder = resolve(process.env.TOPBOARD_WASM ?? "build/wasm/web/wasm");

// `import text from "file?packed"` gives the file gzipped, in base64; library/packed.ts undoes it.
const packed: Plugin = {
  name: "packed",
  enforce: "pre",
  load(id) {
    const [path = "", query] = id.split("?");
    if (query !== "packed") return null;
    return `export default "${gzipSync(readFileSync(path), { level: 9 }).toString("base64")}"`;
  },
};

export default defineConfig({
  plugins: [packed, viteSingleFile()],
  resolve: { alias: { "@wasm": wasmFolder, "@examples": resolve("examples") } },
  build: {
    outDir: resolve("build"),
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    rollupOptions: { input: resolve("web/topboard.html") },
  },
});
