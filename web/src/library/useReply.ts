import { useLayoutEffect, useState } from "preact/hooks";
import type { Result, ResultsFile } from "topboard";
import { Store } from "../state/store";
import { engine, type Engine } from "./engine";
import type { Fault, Request } from "./types";

export interface Asked<Answer> {
  /** The latest good result. It is out of date while `busy`, or if there is an `error`. */
  result?: Result<Answer>;
  error?: Fault;
  busy: boolean;
  /** The share that is done. It is kept apart, so that a report redraws only the bar. */
  progress: Store<number>;
  retry: () => void;
}

interface Answered<Answer> {
  question: string;
  files: readonly ResultsFile[];
  result?: Result<Answer>;
  error?: Fault;
}

export const noFiles: readonly ResultsFile[] = [];

/** Keeps the library's reply to a request up to date; the latest request wins. Null asks nothing. */
export function useReply<Answer>(
  request: Request | null,
  files = noFiles,
  runner: Engine = engine,
): Asked<Answer> {
  const question = request && JSON.stringify(request);
  const [answered, setAnswered] = useState<Answered<Answer>>();
  const [progress] = useState(() => new Store(0));
  const [attempt, setAttempt] = useState(0);

  useLayoutEffect(() => {
    if (question === null) return undefined;
    progress.set(0);
    return runner.submit<Answer>(
      JSON.parse(question) as Request,
      files,
      (reply) =>
        setAnswered((before) =>
          "error" in reply
            ? { question, files, result: before?.result, error: reply.error }
            : { question, files, result: reply },
        ),
      progress.set,
    );
  }, [question, files, runner, attempt, progress]);

  const retry = () => {
    setAnswered((before) => before && { ...before, question: "", error: undefined });
    setAttempt(attempt + 1);
  };
  if (question === null) return { busy: false, progress, retry };
  const busy = answered?.question !== question || answered.files !== files;
  return { result: answered?.result, error: answered?.error, busy, progress, retry };
}
