import { useMemo } from "preact/hooks";
import type { SwissCheckAnswer, SwissRankAnswer, SwissTiebreaksAnswer } from "topboard";
import { enteredOf, savedOf } from "../entry/swiss/teams";
import { useReply } from "../library/useReply";
import { movesBetween } from "../results/moves";
import { listOf, settingsWhere } from "../results/openEvent";
import type { Opened } from "../results/useOpened";
import { pick } from "../ui/form";
import { counted } from "../ui/words";
import { ofBoardsAlone, withCorrections, withResults } from "./corrections";
import { gameNamed, playOf } from "./play";

/** The rest of what a saved event may hold. The outlook has fields of its own on the page. */
const notRules = ["round", "assume", "top", "samples", "seed", "threads", "draw_rate", "exact"];

const teamsOwn = ["tiebreaks", "primary", "match_scoring"];

function placesOf(answer: SwissRankAnswer | undefined) {
  return (
    answer?.standings.map(({ number, name, rank }) => ({ key: String(number), name, rank })) ?? []
  );
}

export type SwissEvent = ReturnType<typeof useSwissEvent>;

/** The standings under the chosen settings, who those have moved, and the check of the file. */
export function useSwissEvent(
  opened: Opened,
  reference: SwissTiebreaksAnswer,
  crosstable: boolean,
) {
  const { fields, reading } = opened;
  // A look at a team event's individuals leaves out all that was set or decided for the teams.
  const looksAtPlayers = opened.view.players === "true" && opened.view.tab !== "enter";
  const ranksPlayers = looksAtPlayers || fields.players === "true";
  const changes = looksAtPlayers ? ofBoardsAlone(opened.changes) : opened.changes;
  const files = useMemo(() => opened.files.slice(0, 1), [opened.files]);
  const assumed = looksAtPlayers ? [] : [...listOf(opened.rules.assume)];
  // Which game it is, and whether teams or players are ranked, is no change to the event's rules.
  const namedGame = gameNamed(reference, fields.rules);
  const kind = {
    ...(namedGame && { rules: namedGame.name }),
    ...(ranksPlayers && { players: true }),
  };
  const leftOut = [...notRules, ...Object.keys(kind), ...(looksAtPlayers ? teamsOwn : [])];
  const rules = settingsWhere(opened.rules, (key) => !leftOut.includes(key));
  const scope = { ...reading, ...kind, ...pick(fields, ["round"]) };
  const usualRequest = { ...scope, ...changes, command: "swiss rank" };
  const request = { ...rules, ...usualRequest, assume: assumed };
  const rankRequest = { ...request, crosstable };
  const { entered: given, settings } = opened.event;
  const entered = given && "players" in given ? given : undefined;
  const begun = !entered || enteredOf(entered).games.length > 0;
  const ranked = useReply<SwissRankAnswer>(begun ? rankRequest : null, files);
  const answer = ranked.result?.answer;

  const teams = answer?.team_event ?? undefined;
  const boards = teams?.boards ?? (entered && enteredOf(entered).boards);
  const play = playOf(
    fields.rules ? namedGame : gameNamed(reference, answer?.rules),
    ranksPlayers ? undefined : boards,
    entered && enteredOf(entered).match_games,
  );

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
    ...kind,
    ...pick(fields, ["scoring", "match_scoring", "system"]),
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
        ? { entered: savedOf(withResults(enteredOf(entered), answer?.standings ?? [], results)) }
        : { changes: withCorrections(changes, results) }),
    });
  };
  return {
    request,
    rankRequest,
    entered,
    play,
    /** A team event whose players can be ranked too. */
    hasIndividuals: ranksPlayers || Boolean(teams?.listed_boards),
    ranksPlayers,
    /** The individuals of a team event are shown, and nothing can be changed through them. */
    looksAtPlayers,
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
