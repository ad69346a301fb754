import { chessResults, forfeits, stillPlaying } from "../../swiss/outcomes";
import { Button } from "../../ui/Button";
import { SelectField } from "../../ui/fields";
import { Sheet } from "../../ui/Sheet";
import type { Editor } from "./editor";
import { withGame, withGameBack, type Board, type Game } from "./games";
import { lineUpOf, membersOf, sides, teamOn, withSeated, type Side } from "./lineUp";
import { Members } from "./Members";

interface Props {
  editor: Editor;
  match: Game;
  score: string;
  onClose: () => void;
}

/** The boards of one match: who played on each, and the result. */
export function MatchSheet({ editor, match, score, onClose }: Props) {
  const { entered, edit, editWithUndo, nameOf } = editor;
  const boards = lineUpOf(entered, match);
  const [home, away] = [nameOf(match.white), nameOf(match.black)];
  const rarer = [stillPlaying, ...forfeits(home, away)];

  const setBoards = (next: readonly Board[]) => {
    const after = { ...match, result: undefined, boards: next };
    if (match.result)
      editWithUndo(
        `The boards replaced the score ${score}`,
        (now) => withGame(now, after),
        (now) => withGameBack(now, match),
      );
    else edit((now) => withGame(now, after));
  };
  const setResult = (index: number, result: string | null) =>
    setBoards(boards.map((board, at) => (at === index ? { ...board, result } : board)));

  const seat = (side: Side, index: number) => (
    <SelectField
      key={side}
      bare
      label={`Board ${index + 1} of ${nameOf(teamOn(match, side))}`}
      value={boards[index]?.[side] ?? ""}
      options={[
        { value: "", label: "Not named" },
        ...membersOf(entered, match, side).map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onChange={(id) => setBoards(withSeated(boards, side, index, id || undefined))}
    />
  );
  const hasMembers = sides.some((side) => membersOf(entered, match, side).length > 0);

  return (
    <Sheet title={`${home} – ${away}`} onClose={onClose}>
      <p role="status">
        <b>{score}</b>
        <small>Give each result from the side of {home}.</small>
      </p>
      {sides.map((side) => (
        <Members key={side} {...{ editor, match, side }} />
      ))}
      <ol class="match-boards">
        {boards.map((board, index) => (
          <li key={index}>
            <span class="label">Board {index + 1}</span>
            {hasMembers && <div class="abreast">{sides.map((side) => seat(side, index))}</div>}
            <div class="abreast" role="group" aria-label={`Result of board ${index + 1}`}>
              {chessResults.map(({ result, label }) => (
                <Button
                  key={label}
                  pressed={board.result === result}
                  onClick={() => setResult(index, result)}
                >
                  {label}
                </Button>
              ))}
              <SelectField
                bare
                label={`Another result of board ${index + 1}`}
                value={
                  rarer.find(({ result }) => result && result === board.result)?.label ?? "Other"
                }
                options={rarer.map(({ label }) => ({ value: label, label }))}
                onChange={(label) =>
                  setResult(index, rarer.find((other) => other.label === label)?.result ?? null)
                }
              />
            </div>
          </li>
        ))}
      </ol>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </Sheet>
  );
}
