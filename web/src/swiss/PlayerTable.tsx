import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Block, Result, SwissCheckAnswer, SwissRankAnswer } from "topboard";
import { tablesOf, without } from "../library/document";
import { Caveats } from "../results/Caveats";
import { Exports } from "../results/Exports";
import { MoveBadge } from "../results/moves";
import { Differs, Search, Standings } from "../results/Standings";
import type { Opened } from "../results/useOpened";
import { useLayer } from "../state/place";
import { Blocks } from "../ui/Blocks";
import { Current } from "../ui/Current";
import { halves } from "../ui/words";
import { asksForGame, isOrderWarning } from "./answers";
import { GameCell } from "./GameCell";
import { GameSheet, type Side } from "./GameSheet";
import type { SwissEvent } from "./useSwissEvent";

interface Props {
  opened: Opened;
  event: SwissEvent;
  chosen: string | undefined;
  onPick: (number: string) => void;
}

/** The published figures that do not follow from the results, by "player criterion". */
function differencesOf(check: SwissCheckAnswer | undefined) {
  return new Map<string, number | null>(
    check?.columns.flatMap(({ tiebreak, differences }) =>
      differences.map(
        ({ number, published }) => [`${number} ${tiebreak ?? ""}`, published] as const,
      ),
    ),
  );
}

/** What the check calls a column of the standings: "RANK", "PTS", or a tie-break's code. */
function criterionOf(columnId: string, { tiebreaks }: SwissRankAnswer): string | undefined {
  const [kind = "", index] = columnId.split(":");
  if (kind === "tiebreak") return tiebreaks[Number(index)]?.split("@")[0];
  return { rank: "RANK", points: "PTS" }[kind];
}

function isShownNowhereElse(block: Block): boolean {
  return block.type === "facts" || !["standings", "changes", "order_differs"].includes(block.id);
}

const mostSent = 50; // Rows. A longer message is better sent as a web page.

/** The standings as lines of a message. */
function asSentences({ standings }: SwissRankAnswer): Block[] {
  const lines = standings
    .slice(0, mostSent)
    .map(({ rank, name, points }) => `${rank}. ${name}, ${halves(points)}`);
  if (standings.length > mostSent) lines.push(`And ${standings.length - mostSent} more.`);
  return lines.map((text) => ({ type: "paragraph", id: "", mark: "none", text }));
}

interface TableProps extends Props {
  result: Result<SwissRankAnswer>;
  /** The cell that the reader has been led to. */
  followed: Side | undefined;
  onOpenGame: (side: Side) => void;
}

function Players({ result: { answer, document }, event, followed, ...props }: TableProps) {
  const check = event.asPublished ? event.check.asked.result?.answer : undefined;
  const differences = useMemo(() => differencesOf(check), [check]);
  // A remark is shown under its name, where a phone has it in view.
  const table = useMemo(() => {
    const [given] = tablesOf(document, "standings");
    return given && without(given, "remark");
  }, [document]);
  if (!table) return <Blocks blocks={document.blocks} />;
  const crosstable = Boolean(answer.standings[0]?.rounds);
  const showsFilesPlace = table.columns.some(({ id }) => id === "published_rank");

  const dress = (content: ComponentChildren, row: number, column: number) => {
    const player = answer.standings[row];
    const id = table.columns[column]?.id ?? "";
    if (!player) return content;
    const { number } = player;
    const round = id.startsWith("round:") ? Number(id.split(":")[1]) : 0;
    const game = player.rounds?.[round - 1];
    if (id === "name" && player.remark)
      return (
        <span class="remarked">
          <span>{content}</span> <small>{player.remark}</small>
        </span>
      );
    if (game)
      return (
        <GameCell
          game={game}
          arrived={followed?.number === number && followed.round === round}
          onOpen={() => props.onOpenGame({ number, round })}
        >
          {content}
        </GameCell>
      );
    const criterion = id === "rank" && showsFilesPlace ? undefined : criterionOf(id, answer);
    const published = criterion ? differences.get(`${number} ${criterion}`) : undefined;
    return (
      <>
        {id === "rank" && <MoveBadge gain={event.change?.moves.get(String(number))?.gain} />}
        {published === undefined ? (
          content
        ) : (
          <Differs published={published === null ? "none" : halves(published)}>{content}</Differs>
        )}
      </>
    );
  };

  return (
    <>
      <Caveats
        answer={{
          diagnostics: answer.diagnostics.filter(
            (note) => !isOrderWarning(note) && !asksForGame(note),
          ),
        }}
      />
      <div class={crosstable ? "players crosstable" : "players"}>
        <Standings
          {...{ table, dress }}
          query={props.opened.view.search ?? ""}
          onPick={props.onPick}
          label={crosstable ? "Crosstable" : "Standings"}
          chosen={props.chosen ?? (crosstable && followed ? String(followed.number) : undefined)}
        />
      </div>
      <p class="hint">
        The <span class="placed">marked</span> figure settled each place.{" "}
        <span class="no-print">
          Tap a {answer.words.player} to see why
          {crosstable && !event.looksAtPlayers && `, or a ${event.play.words.match} to correct it`}.
        </span>
      </p>
      <Blocks blocks={document.blocks.filter(isShownNowhereElse)} />
    </>
  );
}

/** The standings, or the crosstable if they have rounds. */
export function PlayerTable(props: Props) {
  const { opened, event } = props;
  const [followed, setFollowed] = useState<Side>();
  const [game, setGame] = useLayer<Side>("game");
  const { result } = event.ranked;
  const setQuery = (search: string) => opened.setView({ search });
  return (
    <>
      <Search
        label={`Find a ${event.play.words.player}`}
        value={opened.view.search ?? ""}
        onChange={setQuery}
      />
      <Current asked={event.ranked}>
        {(shown) => <Players {...props} result={shown} followed={followed} onOpenGame={setGame} />}
      </Current>
      {result && !event.ranked.error && (
        <Exports
          name={event.rankRequest.crosstable ? "crosstable" : "standings"}
          result={result}
          blocks={[...asSentences(result.answer), ...result.document.blocks]}
          request={event.rankRequest}
          files={event.files}
        />
      )}
      {game && (
        <GameSheet
          opened={opened}
          players={event.ranked.result?.answer.standings ?? []}
          side={game}
          play={event.play}
          looksAtPlayers={event.looksAtPlayers}
          onFollow={(side) => {
            setQuery("");
            setFollowed(side);
          }}
          onClose={() => setGame(undefined)}
        />
      )}
    </>
  );
}
