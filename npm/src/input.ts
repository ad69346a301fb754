import type { ResultsFile } from "./library.js";
import type { SavedEvent } from "./types/index.js";

export interface InputFile {
  /** Messages name it. The format is told from the content. */
  name: string;
  /** Bytes are better than text, since the encoding is then worked out. */
  bytes: Uint8Array | ArrayBuffer | string;
}

/** What a command works on: files, or results in the saved-event form. */
export type Input = InputFile | SavedEvent | readonly (InputFile | SavedEvent)[];

const eventKeys = ["topboard", "files", "players", "games", "teams", "matches", "pairs", "results"];

// Tags are compared, since `instanceof` fails on what another frame or a test runner's realm made.
const tagOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

function bytesOf(content: unknown, name: string): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (tagOf(content) === "ArrayBuffer") return new Uint8Array(content as ArrayBuffer);
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  throw new TypeError(
    `topboard: the bytes of ${name} must be a Uint8Array, an ArrayBuffer or text, not ${tagOf(content)}`,
  );
}

function fileOf(given: unknown, index: number): ResultsFile {
  const place = `input ${index + 1}`;
  if (tagOf(given) === "Object") {
    const object = given as Record<string, unknown>;
    const name = typeof object.name === "string" && object.name ? object.name : place;
    if ("bytes" in object) return { name, bytes: bytesOf(object.bytes, name) };
    if (eventKeys.some((key) => key in object)) {
      const saved = { ...object, topboard: object.topboard ?? 1 };
      return { name, bytes: bytesOf(JSON.stringify(saved), name) };
    }
  }
  throw new TypeError(
    `topboard: ${place} is neither { name, bytes } nor an event such as { players, games }. ` +
      "Read a path or a File first, and pass its bytes",
  );
}

/** The input as the library takes it. Plain JavaScript may pass anything, so nothing is assumed. */
export function filesOf(input: Input): ResultsFile[] {
  return [input].flat().map(fileOf);
}
