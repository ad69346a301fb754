import packedWasm from "@wasm/topboard.wasm?packed";
import { unpack } from "./packed.js";

/** The WebAssembly's bytes. They are held in the script, so that no bundler has a file to find. */
export function wasm(): Promise<Uint8Array> {
  return unpack(packedWasm);
}
