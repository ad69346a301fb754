import { useState } from "preact/hooks";
import { useLayer } from "../../state/place";
import { guardAgainstDoubleTap } from "../../state/tapGuard";
import { absence, fullBye, type Outcome } from "../../swiss/outcomes";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { capitalised, counted } from "../../ui/words";
import type { Editor } from "./editor";
import { gameOf, involves, isPending, lastRound, withGame, withoutGame } from "./games";
import type { Game, Player } from "./games";
import { labelOf } from "./labels";
import { MatchSheet } from "./MatchSheet";
import { ResultPad } from "./ResultPad";

/** One tap for those who are left when the games are in: the bye, or their absence. */
function LeftOver({
  editor,
  round,
  free,
}: {
  editor: Editor;
  round: number;
  free: readonly Player[];
}) {
  const [only] = free.length === 1 ? free : [];
  const give = ({ result, label }: Outcome) => {
    const games = free.map(({ id }) => ({ round, white: id, result }));
    const isUntouched = (game: Game) => (other: Game) =>
      other.round === round && other.white === game.white && !other.black;
    editor.editWithUndo(
      `${label}: ${only?.name ?? counted(free.length, editor.play.words.player)}`,
      (now) => games.reduce(withGame, now),
      (now) => games.filter((game) => now.games.some(isUntouched(game))).reduce(withoutGame, now),
    );
  };
  return (
    <div class="abreast">
      {only && <Button onClick={() => give(fullBye)}>{only.name} has the bye</Button>}
      <Button onClick={() => give(absence)}>
        {only ? `${only.name} is absent` : `The other ${free.length} are absent`}
      </Button>
    </div>
  );
}

interface Props {
  editor: Editor;
  /** What the library makes of a match's boards, once it has answered. */
  scoreOf: (game: Game) => string | undefined;
}

export function RoundEntry({ editor, scoreOf }: Props) {
  const { entered, edit, nameOf, play } = editor;
  const [inSheet, setInSheet] = useLayer<{ round: number; team: string }>("match");
  const match = inSheet && gameOf(entered, inSheet.round, inSheet.team);
  const [round, setRound] = useState(Math.max(1, lastRound(entered)));
  const [tapped, setChosen] = useState<string>();
  const chosen = entered.players.find(({ id }) => id === tapped)?.id;
  const game = gameOf(entered, round, chosen);
  const games = entered.games.filter((other) => other.round === round);
  const hasGame = (id: string) => games.some((other) => involves(other, id));
  const free = entered.players.filter(({ id }) => !hasGame(id));
  const pending = games.filter(isPending).length;

  const tap = (id: string) => {
    guardAgainstDoubleTap();
    const awaitsOpponent = chosen !== undefined && !game;
    if (awaitsOpponent && id !== chosen && !hasGame(id))
      edit((now) => withGame(now, { round, white: chosen, black: id, result: null }));
    else setChosen(awaitsOpponent && id === chosen ? undefined : id);
  };
  const goTo = (next: number) => {
    guardAgainstDoubleTap();
    setRound(next);
    setChosen(undefined);
  };

  return (
    <section class="stack" aria-label={capitalised(play.words.matches)}>
      <header class="spread">
        <Button
          icon="left"
          label="Previous round"
          disabled={round === 1}
          onClick={() => goTo(round - 1)}
        />
        <h2>
          Round {round}
          <small>
            {free.length > 0 ? `${free.length} to pair` : "All paired"}
            {pending > 0 && `, ${pending} in play`}
          </small>
        </h2>
        <Button
          kind={free.length === 0 && pending === 0 ? "primary" : undefined}
          disabled={round > lastRound(entered)}
          onClick={() => goTo(round + 1)}
        >
          Next round
        </Button>
      </header>
      <ResultPad
        {...{ editor, round, chosen, game }}
        onRemoved={() => setChosen(undefined)}
        onBoards={({ white }) => {
          guardAgainstDoubleTap();
          setInSheet({ round, team: white });
        }}
      />
      <div class="names" role="group" aria-label="Names">
        {entered.players.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class={classes("button", hasGame(id) && "paired")}
            aria-pressed={game ? involves(game, id) : id === chosen}
            onClick={() => tap(id)}
          >
            {name}
          </button>
        ))}
      </div>
      {games.length > 0 && free.length > 0 && <LeftOver {...{ editor, round, free }} />}
      {games.length > 0 && (
        <ol
          class="entered-games"
          aria-label={`${capitalised(play.words.matches)} of round ${round}`}
        >
          {games.map((listed) => (
            <li key={listed.white}>
              <button
                type="button"
                aria-pressed={listed === game}
                onClick={() => setChosen(listed.white)}
              >
                <span>{nameOf(listed.white)}</span>{" "}
                <b>
                  {labelOf(listed, play, scoreOf(listed))}
                  {Boolean(listed.handicap) && <small> handicap {listed.handicap}</small>}
                </b>{" "}
                <span>{listed.black && nameOf(listed.black)}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
      {match && (
        <MatchSheet
          {...{ editor, match }}
          score={labelOf(match, play, scoreOf(match))}
          onClose={() => setInSheet(undefined)}
        />
      )}
    </section>
  );
}
