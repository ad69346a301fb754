// The choices for a correction. Each is given as `correct` takes it, with what the cells then say.
import { useState } from "preact/hooks";
import type { Pairing } from "topboard";
import { Button } from "../ui/Button";
import { SelectField } from "../ui/fields";
import { drawIn, scoreFields, usualResults } from "./outcomes";
import type { Play } from "./play";
import { ScoreFields } from "./ScoreFields";

function played(first: string, second: string, draw = "Draw") {
  return [
    { value: "1-0", cells: "win loss", label: `${first} won` },
    { value: "draw", cells: "draw draw", label: draw },
    { value: "0-1", cells: "loss win", label: `${second} won` },
  ];
}

function forfeited(first: string, second: string) {
  return [
    { value: "+-", cells: "forfeit-win forfeit-loss", label: `${first} won by forfeit` },
    { value: "-+", cells: "forfeit-loss forfeit-win", label: `${second} won by forfeit` },
    { value: "--", cells: "forfeit-loss forfeit-loss", label: "Both forfeited" },
  ];
}

function alone({ game }: Play) {
  const bye = { value: "bye", cells: "bye", label: game ? "Bye" : "Pairing bye" };
  const halfBye = { value: "half-bye", cells: "half-bye", label: "Half-point bye" };
  const absent = { value: "absent", cells: "absent", label: "Absent" };
  if (game) return game.has_handicaps ? [bye, halfBye, absent] : [bye, absent];
  const fullBye = { value: "full-bye", cells: "full-bye", label: "Full-point bye" };
  const zeroBye = { value: "zero-bye", cells: "zero-bye", label: "Zero-point bye" };
  return [bye, fullBye, halfBye, zeroBye, absent];
}

interface Props {
  /** Of both sides, or of the one who had no opponent. */
  names: readonly string[];
  pairings: readonly Pairing[];
  play: Play;
  /** It gets nothing if the result that stands is chosen. */
  onChoose: (result?: string) => void;
}

function RightScore({ fields, pairings, play, onChoose }: Props & { fields: readonly string[] }) {
  const score = pairings[0]?.score;
  const standing = score && [score.own, score.other, score.drawn].slice(0, fields.length).join("-");
  const [typed, setTyped] = useState(standing);
  const choose = (result: string | null | undefined) =>
    result && onChoose(result === standing ? undefined : result);
  const usual = play.game || play.boards ? usualResults(play) : [];
  return (
    <>
      {usual.length > 0 && (
        <div class="scores-to-pick">
          {usual.map(({ result, label }) => (
            <Button key={label} pressed={result === standing} onClick={() => choose(result)}>
              {label}
            </Button>
          ))}
        </div>
      )}
      <ScoreFields
        labels={fields}
        result={typed}
        onChange={setTyped}
        onEnter={() => choose(typed)}
      />
      <Button kind="primary" disabled={!typed || typed === standing} onClick={() => choose(typed)}>
        Use this score
      </Button>
    </>
  );
}

export function RightResult(props: Props) {
  const { names, pairings, play, onChoose } = props;
  const [first = "", second] = names;
  const hasScore = Boolean(pairings[0]?.score);
  const fields = second === undefined ? [] : scoreFields(play, first, second, hasScore);
  const draw = drawIn(play);
  const results =
    second === undefined
      ? alone(play)
      : [...(fields.length > 0 ? [] : played(first, second, draw)), ...forfeited(first, second)];
  const standing = pairings.map(({ result }) => result).join(" ");
  return (
    <div class="stack" role="group" aria-label="Result">
      <span class="label">
        {fields.length > 0 ? `Give the right score, with ${first} first.` : "Tap the right result."}{" "}
        The file itself is not altered.
      </span>
      {fields.length > 0 && <RightScore {...props} fields={fields} />}
      <div class="results-to-pick">
        {results.map(({ value, cells, label }) => (
          <Button
            key={value}
            pressed={cells === standing}
            onClick={() => onChoose(cells === standing ? undefined : value)}
          >
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}

const resultsOfBoards: Record<string, string | undefined> = {
  win: "1-0",
  draw: "draw",
  loss: "0-1",
  "forfeit-win": "+-",
};

interface BoardsProps {
  /** From the side of the team that is named first. */
  boards: NonNullable<Pairing["boards"]>;
  names: readonly string[];
  onChoose: (result: string, board: number) => void;
}

export function BoardResults({ boards, names: [home = "", away = ""], onChoose }: BoardsProps) {
  return (
    <div class="stack" role="group" aria-label="Boards">
      {boards.map(({ board, name, opponent_name, result }) => {
        const [first, second] = [name || home, opponent_name || away];
        const results = [...played(first, second), ...forfeited(first, second)];
        // A board is told from one side, so a forfeit loss does not say whether the other side came.
        const other = result === "forfeit-loss" ? `${first} forfeited` : "No result";
        return (
          <SelectField
            key={board}
            label={`Board ${board}: ${first} – ${second}`}
            value={resultsOfBoards[result] ?? other}
            options={results}
            onChange={(value) => onChoose(value, board)}
          />
        );
      })}
    </div>
  );
}
