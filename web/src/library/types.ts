// Where the page's requests and replies are looser than the package's, and its worker's messages.
import type * as topboard from "topboard";

type KeyOf<T> = T extends unknown ? keyof T : never;

/** Forms, links and saved events give their values as text, which the library judges. */
export type Request = Partial<
  Record<KeyOf<topboard.Request>, string | number | boolean | readonly string[]>
> & { command: string };

/** One of the library's, or one that the page met itself and has only words for. */
export interface Fault extends Partial<topboard.Fault> {
  message: string;
  /** The library itself failed, so the same input may be tried again. */
  crashed?: boolean;
}

export type Reply<Answer> = topboard.Result<Answer> | { error: Fault };

export type ToWorker =
  | { wasm: Uint8Array }
  | { list: string }
  | { names: readonly string[] }
  | { request: string; files: readonly topboard.ResultsFile[] };
export type FromWorker = { progress: number } | { reply: string } | { failure: string };
