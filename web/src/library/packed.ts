export { fromBase64, unpack } from "../../../npm/src/packed";

const mostArguments = 8192; // Well within what any browser lets a call have.

export function toBase64(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; start += mostArguments)
    pieces.push(String.fromCharCode(...bytes.subarray(start, start + mostArguments)));
  return btoa(pieces.join(""));
}
