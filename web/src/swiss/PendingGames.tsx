import { useMemo, useState } from "preact/hooks";
import type { PendingGame, SwissRankAnswer } from "topboard";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { halves } from "../ui/words";
import { isPlainChess, prefixOf } from "./outlookAnswer";
import type { Play } from "./play";
import { TriedResult } from "./TriedResult";

interface Props {
  answer: SwissRankAnswer;
  play: Play;
  /** As the library takes them: "9:12-7=1-0". */
  assumed: readonly string[];
  onChange: (assumed: string[]) => void;
  /** The number of the player whose game comes first. */
  who: string;
}

const topBoards = 8;

export function PendingGames({ answer, play, assumed, onChange, who }: Props) {
  const [all, setAll] = useState(answer.pending.length <= 1.5 * topBoards);
  const players = useMemo(() => new Map(answer.standings.map((p) => [p.number, p])), [answer]);
  const isOwn = (game: PendingGame) => [game.white, game.black].includes(Number(who || NaN));
  // The leaders' games come first, by the ranks at the start so that no switch moves under a finger.
  const [start] = useState(players);
  const board = (game: PendingGame) =>
    isOwn(game)
      ? 0
      : Math.min(...[game.white, game.black].map((number) => start.get(number)?.rank ?? 1));
  const games = answer.pending.toSorted((a, b) => board(a) - board(b));
  const severalRounds = games.some(({ round }) => round !== games[0]?.round);
  const named = (number: number) => players.get(number)?.name ?? "";

  const isChess = isPlainChess(play, games);
  const { player, matches } = play.words;

  return (
    <div class="stack">
      {!isChess && games.length > 0 && (
        <p class="hint">Won and lost are for the {player} named first.</p>
      )}
      <ul class={classes("games", isChess && "with-colours")} aria-label={`Pending ${matches}`}>
        {games.slice(0, all ? undefined : topBoards).map((game) => {
          const prefix = prefixOf(game);
          const others = assumed.filter((text) => !text.startsWith(prefix));
          return (
            <li key={prefix} class={isOwn(game) ? "own" : undefined}>
              <div>
                {severalRounds && <small>Round {game.round}</small>}
                {[game.white, game.black].map((number) => (
                  <p key={number}>
                    <span>{named(number)}</span>
                    <small>{halves(players.get(number)?.points ?? 0)}</small>
                  </p>
                ))}
                {game.scores?.so_far && (
                  <small>{game.scores.so_far.replace("-", "–")} so far</small>
                )}
              </div>
              <TriedResult
                game={game}
                names={[game.white, game.black].map(named)}
                isChess={isChess}
                label={`${named(game.white)} against ${named(game.black)}${severalRounds ? `, round ${game.round}` : ""}`}
                result={assumed.find((text) => text.startsWith(prefix))?.slice(prefix.length) ?? ""}
                onChange={(result) => onChange(result ? [...others, prefix + result] : others)}
              />
            </li>
          );
        })}
      </ul>
      {!all && (
        <Button onClick={() => setAll(true)}>
          Show all {games.length} {matches}
        </Button>
      )}
    </div>
  );
}
