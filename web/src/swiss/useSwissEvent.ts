import { useMemo } from "preact/hooks";
import type { SwissCheckAnswer, SwissRankAnswer } from "topboard";
import { useReply } from "../library/useReply";
import { movesBetween } from "../results/moves";
import { listOf, settingsWhere } from "../results/openEvent";
import type { Opened } from "../results/useOpened";
import { pick } from "../ui/form";
import { counted } from "../ui/words";
import { withCorrections, withResults } from "./corrections";

/** The rest of what a saved event may hold. The outlook has fields of its own on the page. */
const notRules = ["round", "assume", "top", "samples", "seed", "threads", "draw_rate", "exact"];

function placesOf(answer: SwissRankAnswer | undefined) {
  return (
    answer?.standings.map(({ number, name, rank }) => ({ key: String(number), name, rank })) ?? []
  );
}

export type SwissEvent = ReturnType<typeof useSwissEvent>;

/** The standings under the chosen settings, who those have moved, and the check of the file. */
export function useSwissEvent(opened: Opened, crosstable: boolean) {
  const { fields, reading, changes } = opened;
  const files = useMemo(() => opened.files.slice(0, 1), [opened.files]);
  const assumed = [...listOf(opened.rules.assume)];
  const rules = settingsWhere(opened.rules, (key) => !notRules.includes(key));
  const scope = { ...reading, ...pick(fields, ["round"]) };
  const usualRequest = { ...scope, ...changes, command: "swiss rank" };
  const request = { ...rules, ...usualRequest, assume: assumed };
  const rankRequest = { ...request, crosstable };
  const { entered: given, settings } = opened.event;
  const entered = given && "players" in given ? given : undefined;
  const begun = entered?.games.length !== 0;
  const ranked = useReply<SwissRankAnswer>(begun ? rankRequest : null, files);
  const answer = ranked.result?.answer;

  const causes = [
    ...(Object.keys(rules).length > 0 ? ["your rules"] : []),
    ...(assumed.length > 0 ? [counted(assumed.length, "assumed result")] : []),
  ];
  const changed = causes.length > 0;
  const usual = useReply<SwissRankAnswer>(changed && begun ? usualRequest : null, files);
  const before = usual.result?.answer;
  const moves = useMemo(() => movesBetween(placesOf(before), placesOf(answer)), [before, answer]);

  const checkRequest = {
    ...reading,
    ...pick(fields, ["scoring", "system"]),
    command: "swiss check",
  };
  const checked = useReply<SwissCheckAnswer>(answer?.has_published ? checkRequest : null, files);

  const change = {
    moves,
    cause: `With ${causes.join(" and ")}`,
    onUndo: () =>
      opened.clearSettings(`Cleared ${causes.join(" and ")}`, [...Object.keys(rules), "assume"]),
  };
  const keep = (results: readonly string[]) => {
    opened.updateWithUndo(`Kept ${counted(results.length, "result")}`, {
      settings: { ...settings, assume: [] },
      ...(entered
        ? { entered: withResults(entered, answer?.standings ?? [], results) }
        : { changes: withCorrections(changes, results) }),
    });
  };
  return {
    request,
    rankRequest,
    entered,
    /** There is something to rank. An event that is entered by hand starts with nothing. */
    begun,
    files,
    ranked,
    assumed,
    assume: (games: string[]) => opened.setSettings({ assume: games }),
    /** Makes these assumed results part of the event. */
    keep,
    change: usual.result && !ranked.error ? change : undefined,
    check: { asked: checked, request: checkRequest, files },
    /** The table is the one that the file publishes, so their figures can be compared. */
    asPublished: !changed && !fields.round && Object.keys(changes).length === 0,
  };
}
