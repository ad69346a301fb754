// The package as `npm run build:package` left it, for the tests and the benchmark.
import type * as topboard from "topboard";

export const packageFolder = new URL("../build/npm/", import.meta.url);

export const { run } = (await import(new URL("index.js", packageFolder).href)) as typeof topboard;
