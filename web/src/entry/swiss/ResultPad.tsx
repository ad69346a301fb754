import { useRef, useState } from "preact/hooks";
import { byesOf, scoreFields, usualResults, type Outcome } from "../../swiss/outcomes";
import type { Play } from "../../swiss/play";
import { ScoreFields } from "../../swiss/ScoreFields";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { SelectField } from "../../ui/fields";
import { counted } from "../../ui/words";
import type { Editor } from "./editor";
import { otherMeetings, withGame, withGameBack, withoutGame, type Game } from "./games";
import { rarerResults } from "./labels";

interface Props {
  editor: Editor;
  round: number;
  /** The player who was tapped last, and their game if they have one. */
  chosen: string | undefined;
  game: Game | undefined;
  onRemoved: () => void;
  onBoards: (match: Game) => void;
}

const mostAbreast = 5;
const mostButtons = 14; // More would cover the names on a phone, so they go into the list.
const anotherScore = "Another score…";
const handicaps = Array.from({ length: 10 }, (_, stones) => stones);

function buttonsOf(play: Play): readonly Outcome[] {
  const usual = usualResults(play);
  return usual.length <= mostButtons ? usual : [];
}

/** The pad has as many rows in every state, so that the names under it never move. */
function rowsOf(play: Play): number {
  return play.game?.has_handicaps ? 2 : Math.ceil((buttonsOf(play).length + 1) / mostAbreast);
}

function titleOf({ nameOf }: Editor, { white, black }: Game): string {
  return black ? `${nameOf(white)} – ${nameOf(black)}` : nameOf(white);
}

/** A result that replaces another, or a match's boards, can be undone. */
function giveResult(editor: Editor, game: Game, result: string | null, undoable = true) {
  if (game.result === result) return;
  const after = { ...game, result, boards: undefined };
  if (undoable && (game.result ?? game.boards))
    editor.editWithUndo(
      `Changed the result of ${titleOf(editor, game)}`,
      (now) => withGame(now, after),
      (now) => withGameBack(now, game),
    );
  else editor.edit((now) => withGame(now, after));
}

function Handicap({ editor, game }: { editor: Editor; game: Game }) {
  const labelOf = (stones: number) =>
    stones ? `${editor.nameOf(game.white)} gives ${counted(stones, "stone")}` : "No handicap";
  return (
    <div class="handicap">
      <SelectField
        bare
        label="Handicap"
        value={String(game.handicap ?? 0)}
        options={handicaps.map((stones) => ({ value: String(stones), label: labelOf(stones) }))}
        onChange={(stones) =>
          editor.edit((now) => withGame(now, { ...game, handicap: Number(stones) || undefined }))
        }
      />
    </div>
  );
}

function GameResults({ editor, game }: { editor: Editor; game: Game }) {
  const { play, nameOf } = editor;
  const buttons = buttonsOf(play);
  const [first, second] = [nameOf(game.white), nameOf(game.black)];
  const fields = scoreFields(play, first, second);
  const [typing, setTyping] = useState(buttons.length === 0);
  const hasTyped = useRef(false);

  const listed = [...(buttons.length > 0 ? [] : usualResults(play)), ...rarerResults(play)];
  const inList = listed.find(({ result }) => result !== null && result === game.result);
  const labels = listed.map(({ label }) => label);
  if (fields.length > 0 && !typing) labels.push(anotherScore);
  const choose = (label: string) => {
    setTyping(buttons.length === 0 || label === anotherScore);
    const outcome = listed.find((other) => other.label === label);
    if (outcome) giveResult(editor, game, outcome.result);
  };
  // One undo takes back all the typing, and not each key.
  const type = (result: string | null) => {
    giveResult(editor, game, result, !hasTyped.current);
    hasTyped.current = true;
  };

  const columns = Math.min(mostAbreast, buttons.length + 1);
  return (
    <div
      class={classes("results", columns === mostAbreast && !typing && "narrow")}
      style={{ "--columns": columns }}
    >
      {typing ? (
        <ScoreFields
          labels={fields}
          placeholders={[first, second, "Drawn"]}
          result={game.result}
          onChange={type}
        />
      ) : (
        buttons.map(({ result, label }) => (
          <Button
            key={label}
            pressed={game.result === result}
            onClick={() => giveResult(editor, game, result)}
          >
            {label}
          </Button>
        ))
      )}
      <SelectField
        bare
        label="Another result"
        value={inList?.label ?? "Other"}
        options={labels.map((label) => ({ value: label, label }))}
        onChange={choose}
      />
      {play.game?.has_handicaps && <Handicap editor={editor} game={game} />}
    </div>
  );
}

function remarkOn({ entered, play }: Editor, game: Game | undefined) {
  if (!game) return <small>Tap the opponent, or:</small>;
  const met = otherMeetings(entered, game);
  if (met.length > 0) return <small class="doubt">They also meet in round {met.join(", ")}</small>;
  const countsGames = scoreFields(play, "", "").length === 3;
  return countsGames && game.black && <small>Games won, lost and drawn</small>;
}

/** The buttons for the chosen player or game. */
export function ResultPad({ editor, round, chosen, game, onRemoved, onBoards }: Props) {
  const { editWithUndo, play } = editor;
  const style = { "--rows": rowsOf(play) };
  if (chosen === undefined)
    return (
      <div class="result-pad idle" style={style}>
        <p>
          Tap {play.words.first}, then {play.words.second}, then the result.
        </p>
        <p class="hint">For a bye or an absence, tap one name.</p>
      </div>
    );

  const shown = game ?? { round, white: chosen };
  const title = titleOf(editor, shown);
  const remove = (removed: Game) => {
    editWithUndo(
      `Removed ${title} from round ${round}`,
      (now) => withoutGame(now, removed),
      (now) => withGameBack(now, removed),
    );
    onRemoved();
  };

  return (
    <div class="result-pad" style={style} role="group" aria-label="Result">
      <div class="spread">
        <p role="status">
          <b>{title}</b>
          {remarkOn(editor, game)}
        </p>
        {game?.black && play.boards !== undefined && (
          <Button kind="quiet" onClick={() => onBoards(game)}>
            Boards
          </Button>
        )}
        {game && (
          <Button
            icon="close"
            kind="quiet"
            label={`Remove ${title}`}
            onClick={() => remove(game)}
          />
        )}
      </div>
      {game?.black ? (
        <GameResults key={`${round} ${game.white}`} editor={editor} game={game} />
      ) : (
        <div class="abreast">
          {byesOf(play).map(({ result, label }) => (
            <Button
              key={label}
              pressed={game?.result === result}
              onClick={() => giveResult(editor, shown, result)}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
