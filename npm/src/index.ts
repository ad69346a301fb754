export type { Input, InputFile } from "./input.js";
export { load, type Library, type ResultsFile } from "./library.js";
export { run, type RunOptions } from "./run.js";
export type * from "./types/index.js";
export { wasm } from "./wasm.js";
