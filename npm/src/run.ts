import { filesOf, type Input } from "./input.js";
import { load, type Library } from "./library.js";
import type { AnswerTo, Reply, Request } from "./types/index.js";
import { wasm } from "./wasm.js";

export interface RunOptions {
  /** Told the share of an outlook that is done, from 0 to 1. Throwing from it ends the request. */
  onProgress?: (share: number) => void;
}

/** The library once it is free: nothing before the first request, or after one that threw. */
let idle: Promise<Library | undefined> | undefined;

/**
 * Answers a request, on the calling thread. A fault in the request or the results gives a reply
 * with `error`. It rejects only if `input` is of the wrong type or the WebAssembly fails.
 */
export async function run<const R extends Request>(
  request: R & Record<Exclude<keyof R, keyof Extract<Request, Pick<R, "command">>>, never>,
  input: Input = [],
  { onProgress = () => undefined }: RunOptions = {},
): Promise<Reply<AnswerTo<R>>> {
  const question = JSON.stringify({ ...request });
  const files = filesOf(input);
  const turn = Promise.resolve(idle).then(async (kept) => {
    const library = kept ?? (await load(await wasm()));
    return { library, reply: library.run(question, files, onProgress) };
  });
  idle = turn.then(
    ({ library }) => library,
    () => undefined,
  );
  return JSON.parse((await turn).reply) as Reply<AnswerTo<R>>;
}
