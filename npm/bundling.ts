// What Vite needs to bundle the package's source, for the package and for the page alike.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

// Paths are from the project's root, where npm runs its scripts.
export const wasmFolder = resolve(process.env.TOPBOARD_WASM ?? "build/wasm/web/wasm");

/** `import text from "file?packed"` gives the file gzipped, in base64; src/packed.ts undoes it. */
export const packed: Plugin = {
  name: "packed",
  enforce: "pre",
  load(id) {
    const [path = "", query] = id.split("?");
    if (query !== "packed") return null;
    return `export default "${gzipSync(readFileSync(path), { level: 9 }).toString("base64")}"`;
  },
};
