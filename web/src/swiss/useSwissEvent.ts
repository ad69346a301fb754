import { useMemo } from "preact/hooks";
import type { ResultsFile } from "../library/types";
import { useReply } from "../library/useReply";
import { movesBetween } from "../results/moves";
import type { Opened } from "../results/useOpened";
import { pick } from "../ui/form";
import { counted } from "../ui/words";
import type { CheckAnswer, RankAnswer } from "./answers";

const readingKeys = ["event", "encoding"];
const ruleKeys = ["rules", "tiebreaks", "scoring", "no_cut_exception", "system"];

function placesOf(answer: RankAnswer | undefined) {
  return (
    answer?.standings.map(({ number, name, rank }) => ({ key: String(number), name, rank })) ?? []
  );
}

export type SwissEvent = ReturnType<typeof useSwissEvent>;

/** The standings under the chosen settings, who those have moved, and the check of the file. */
export function useSwissEvent(
  { fields, setFields }: Opened,
  files: readonly ResultsFile[],
  crosstable: boolean,
) {
  const assumed = fields.assume?.split(" ").filter(Boolean) ?? [];
  const rules = pick(fields, ruleKeys);
  const scope = pick(fields, [...readingKeys, "round"]);
  const request = { command: "swiss rank", ...scope, ...rules, assume: assumed };
  const ranked = useReply<RankAnswer>({ ...request, crosstable }, files);
  const answer = ranked.result?.answer;

  const causes = [
    ...(Object.keys(rules).length > 0 ? ["your rules"] : []),
    ...(assumed.length > 0 ? [counted(assumed.length, "assumed result")] : []),
  ];
  const changed = causes.length > 0;
  const usual = useReply<RankAnswer>(changed ? { command: "swiss rank", ...scope } : null, files);
  const before = usual.result?.answer;
  const moves = useMemo(() => movesBetween(placesOf(before), placesOf(answer)), [before, answer]);

  const checkRequest = {
    command: "swiss check",
    ...pick(fields, [...readingKeys, "scoring", "system"]),
  };
  const checked = useReply<CheckAnswer>(answer?.has_published ? checkRequest : null, files);

  const assume = (games: string[]) => setFields({ ...fields, assume: games.join(" ") });
  const change = { moves, cause: `With ${causes.join(" and ")}`, onUndo: () => setFields(scope) };
  return {
    request,
    ranked,
    assumed,
    assume,
    change: usual.result && !ranked.error ? change : undefined,
    check: { asked: checked, request: checkRequest, files },
    /** The table is the one that the file publishes, so their figures can be compared. */
    asPublished: !changed && !fields.round,
  };
}
