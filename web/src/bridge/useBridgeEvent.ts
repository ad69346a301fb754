import { useMemo, useState } from "preact/hooks";
import { useReply } from "../library/useReply";
import { movesBetween } from "../results/moves";
import type { Opened } from "../results/useOpened";
import { pick } from "../ui/form";
import type { CheckAnswer, RankAnswer } from "./answers";

/** The settings that say what to read, rather than how to score it. */
export const readingKeys = ["event", "session", "encoding"];

function placesOf(answer: RankAnswer | undefined) {
  return answer?.pairs.map(({ id, rank }) => ({ key: id, name: `pair ${id}`, rank })) ?? [];
}

export type BridgeEvent = ReturnType<typeof useBridgeEvent>;

/** The standings under the chosen settings, who those have moved, and the check of one file. */
export function useBridgeEvent({ files, fields, setFields }: Opened) {
  const request = { ...fields, command: "bridge rank" };
  const ranked = useReply<RankAnswer>(request, files);
  const answer = ranked.result?.answer;

  const reading = pick(fields, readingKeys);
  const changed = Object.keys(fields).some((key) => fields[key] && !reading[key]);
  const usual = useReply<RankAnswer>(
    changed ? { ...reading, command: "bridge rank" } : null,
    files,
  );
  const before = usual.result?.answer;
  const moves = useMemo(() => movesBetween(placesOf(before), placesOf(answer)), [before, answer]);
  const change = { moves, cause: "With your rules", onUndo: () => setFields(reading) };

  const [wanted, setCheckedAt] = useState(0);
  const checkedAt = Math.min(wanted, files.length - 1);
  const checkedFiles = useMemo(() => files.slice(checkedAt, checkedAt + 1), [files, checkedAt]);
  const checkRequest = { ...reading, command: "bridge check" };
  const checked = useReply<CheckAnswer>(answer?.has_published ? checkRequest : null, checkedFiles);

  const [first] = ranked.result?.document.blocks ?? [];
  return {
    request,
    ranked,
    /** The size of the event, then how it was scored. */
    description: first?.type === "paragraph" ? first.text : "",
    change: before && !ranked.error ? change : undefined,
    check: { asked: checked, request: checkRequest, files: checkedFiles },
    checkedAt,
    setCheckedAt,
    /** The table is the one that the file publishes, so their figures can be compared. */
    asPublished: !changed && files.length === 1,
  };
}
