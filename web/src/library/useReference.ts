import type { Answers, Result } from "topboard";
import { useReply, type Asked } from "./useReply";

const known = new Map<string, Result<unknown>>();

/** The reply to a command that takes no input, which is asked for only once. */
export function useReference<C extends "swiss tiebreaks" | "bridge tables">(
  command: C,
): Asked<Answers[C]> {
  const asked = useReply<Answers[C]>(known.has(command) ? null : { command });
  if (asked.result) known.set(command, asked.result);
  return { ...asked, result: known.get(command) as Result<Answers[C]> | undefined };
}
