import type { GameEntry, SwissRankAnswer } from "topboard";
import type { SwissEntered, TeamsEntered } from "../../results/openEvent";
import { playOf } from "../../swiss/play";
import { SelectField } from "../../ui/fields";
import "./entry.css";
import { editorOf, type Editor } from "./editor";
import { isPending, type Game } from "./games";
import { Players } from "./Players";
import { RoundEntry } from "./RoundEntry";
import { enteredOf, savedOf } from "./teams";

type Saved = SwissEntered | TeamsEntered;

interface Props {
  saved: Saved;
  /** The results as they are at the time of the call, for an undo. */
  latest: () => Saved;
  onChange: (saved: Saved) => void;
  game: GameEntry | undefined;
  /** The library's crosstable of a team event. */
  answer: SwissRankAnswer | undefined;
}

const boardCounts = Array.from({ length: 20 }, (_, index) => String(index + 1));

function BoardCount({ editor: { entered, edit } }: { editor: Editor }) {
  return (
    <SelectField
      label="Boards in a match"
      value={String(entered.boards)}
      options={boardCounts.map((value) => ({ value, label: value }))}
      onChange={(count) => edit((now) => ({ ...now, boards: Number(count) }))}
    />
  );
}

const matchLengths = [
  { value: "1", label: "One game" },
  { value: "2", label: "Two games" },
  { value: "4", label: "Four games" },
];

function MatchLength({ editor: { entered, edit } }: { editor: Editor }) {
  return (
    <SelectField
      label="In a round, the same two play"
      value={String(entered.match_games ?? 1)}
      options={matchLengths}
      onChange={(count) =>
        edit((now) => ({ ...now, match_games: count === "1" ? undefined : Number(count) }))
      }
    />
  );
}

/** Entry of a Swiss or a round robin, of players or of teams, that was paired on paper. */
export function SwissEntry({ saved, latest, onChange, game, answer }: Props) {
  const entered = enteredOf(saved);
  const editor = editorOf(
    entered,
    playOf(game, entered.boards, entered.match_games),
    () => enteredOf(latest()),
    (next) => onChange(savedOf(next)),
  );
  const scoreOf = ({ round, white }: Game) => {
    const score = answer?.standings.find(({ id }) => id === white)?.rounds?.[round - 1]?.score;
    return score ? `${score.own}-${score.other}` : undefined;
  };
  const hasRounds = entered.players.length > 1;
  // A result means something else in a match of another length, so the choice comes before any.
  const choosesLength = !game && entered.boards === undefined && entered.games.every(isPending);
  return (
    <div class="swiss-entry stack">
      {hasRounds && <RoundEntry editor={editor} scoreOf={scoreOf} />}
      {entered.boards !== undefined && <BoardCount editor={editor} />}
      {choosesLength && <MatchLength editor={editor} />}
      <Players editor={editor} />
    </div>
  );
}
