import { useMemo } from "preact/hooks";
import type { BridgeCheckAnswer, BridgeRankAnswer } from "topboard";
import { useReply } from "../library/useReply";
import { movesBetween } from "../results/moves";
import type { Opened } from "../results/useOpened";

function placesOf(answer: BridgeRankAnswer | undefined) {
  return (
    answer?.pairs.map(({ id, rank }) => ({ key: id, name: `pair ${id}`, rank: rank ?? 0 })) ?? []
  );
}

export type BridgeEvent = ReturnType<typeof useBridgeEvent>;

/** The standings under the chosen settings, who those have moved, and the check of one file. */
export function useBridgeEvent(opened: Opened) {
  const { event, files, reading, rules, changes, view } = opened;
  const isEmpty = event.entered && "results" in event.entered && event.entered.results.length === 0;
  const request = { ...reading, ...rules, ...changes, command: "bridge rank" };
  const ranked = useReply<BridgeRankAnswer>(isEmpty ? null : request, files);
  const answer = ranked.result?.answer;

  const hasRules = Object.keys(rules).length > 0 && !event.entered;
  const usual = useReply<BridgeRankAnswer>(
    hasRules ? { ...reading, ...changes, command: "bridge rank" } : null,
    files,
  );
  const before = usual.result?.answer;
  const moves = useMemo(() => movesBetween(placesOf(before), placesOf(answer)), [before, answer]);
  const change = { moves, cause: "With your rules", onUndo: opened.clearRules };

  const checkedAt = Math.min(Number(view.checked) || 0, files.length - 1);
  const checkedFiles = useMemo(() => files.slice(checkedAt, checkedAt + 1), [files, checkedAt]);
  const checkRequest = { ...reading, command: "bridge check" };
  const checked = useReply<BridgeCheckAnswer>(
    answer?.has_published ? checkRequest : null,
    checkedFiles,
  );

  return {
    request,
    files,
    ranked,
    change: before && !ranked.error ? change : undefined,
    check: { asked: checked, request: checkRequest, files: checkedFiles },
    checkedAt,
    /** The table is the one that the file publishes, so their figures can be compared. */
    asPublished: !hasRules && !changes.ruling && reading.totals !== "printed" && files.length === 1,
  };
}
