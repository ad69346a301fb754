import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ReadAnswer } from "topboard";
import { useReply } from "../../library/useReply";
import { pick } from "../../ui/form";
import type { Opened } from "../useOpened";
import { gameOf, readRequest } from "./answer";

export type Read = ReturnType<typeof useRead>;

/** How one of the event's files is read. The event's game follows from the first. */
export function useRead({ files, reading, fields, event, update }: Opened, index = 0) {
  const file = useMemo(() => files.slice(index, index + 1), [files, index]);
  const asked = useReply<ReadAnswer>(readRequest({ ...reading, ...pick(fields, ["rules"]) }), file);
  const answer = asked.result?.answer;

  const found = index === 0 && answer && !asked.busy && !asked.error ? gameOf(answer) : undefined;
  useLayoutEffect(() => {
    if (!found || found === event.game) return;
    // One game's rules and changes mean nothing in the other.
    update(event.game ? { game: found, settings: reading, changes: {} } : { game: found });
  }, [found, event.game, reading, update]);

  return { ...asked, answer, error: asked.error ?? answer?.fault ?? undefined };
}
