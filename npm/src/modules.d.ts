// The imports that npm/bundling.ts resolves.

declare module "*?packed" {
  const base64: string;
  export default base64;
}

declare module "@wasm/topboard.js" {
  export default function instantiate(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}
