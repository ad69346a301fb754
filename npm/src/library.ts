import instantiate from "@wasm/topboard.js";

export interface ResultsFile {
  /** Messages name it. The format is told from the content. */
  name: string;
  bytes: Uint8Array;
}

/** One instance of the WebAssembly, as web/wasm/binding.cpp exports it. */
export interface Library {
  /**
   * Takes a request as JSON text, and gives the reply likewise. If it throws, the instance's memory
   * cannot be trusted, and another must be loaded.
   */
  run(request: string, files: readonly ResultsFile[], onProgress: (share: number) => void): string;
  /** @internal The entries in a list that was typed for the calculator, as a reply. */
  splitEntries(text: string): string;
  /** @internal Names as the library compares them, as a JSON list. */
  foldNames(names: readonly string[]): string;
}

/** For a program that starts many workers, and hands each the bytes that `wasm` unpacked once. */
export function load(wasm: Uint8Array): Promise<Library> {
  return instantiate({ wasmBinary: wasm }) as Promise<Library>;
}
