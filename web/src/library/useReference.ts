import type { Result } from "./types";
import { useReply, type Asked } from "./useReply";

const known = new Map<string, Result<unknown>>();

/** The reply to a command that takes no input, which is asked for only once. */
export function useReference<Answer>(command: string): Asked<Answer> {
  const asked = useReply<Answer>(known.has(command) ? null : { command });
  if (asked.result) known.set(command, asked.result);
  return { ...asked, result: known.get(command) as Result<Answer> | undefined };
}
