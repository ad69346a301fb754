import { useId, useState } from "preact/hooks";
import { useRemembered } from "../../state/storage";
import { guardAgainstDoubleTap } from "../../state/tapGuard";
import type { Play } from "../../swiss/play";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { Fold } from "../../ui/Fold";
import { typedNumber } from "../../ui/numbers";
import { capitalised, counted } from "../../ui/words";
import type { Editor } from "./editor";
import { involves, withGameBack, type Player } from "./games";
import { sameName, withTyped } from "./names";

function sampleNames({ game, boards }: Play): string {
  if (boards !== undefined) return "Alder A\nBirch Knights";
  return game ? "Ada Lee\nBen Okoro" : "Ada Lee\nBen Okoro 1650";
}

function NameBox({ editor: { entered, edit, play } }: { editor: Editor }) {
  const id = useId();
  const [typed, setTyped] = useRemembered("entry.names", "");
  const noun = play.words.player;
  const rated = noun === "player";
  const { players, repeated } = withTyped(entered.players, typed, rated);
  const count = players.length - entered.players.length;
  const isFirst = entered.players.length < 2;
  const add = () => {
    edit((now) => ({ ...now, players: withTyped(now.players, typed, rated).players }));
    setTyped(repeated.join("\n"));
    guardAgainstDoubleTap();
    if (isFirst) scrollTo(0, 0);
  };
  return (
    <>
      <div class="field">
        <label for={id}>
          {isFirst ? (rated ? "Names" : "Teams") : "Late entries"}, one on each line
        </label>
        <textarea
          id={id}
          rows={isFirst ? 8 : 1}
          autocapitalize="words"
          spellcheck={false}
          placeholder={isFirst ? sampleNames(play) : undefined}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {repeated.length > 0 && (
          <p class="doubt">
            There is a {noun} called {repeated.join(", ")} already. Add{" "}
            {rated ? "an initial" : "a letter"} to tell them apart.
          </p>
        )}
      </div>
      {(isFirst || count > 0) && (
        <Button kind="primary" icon="plus" disabled={count === 0} onClick={add}>
          Add {count === 0 ? `the ${noun}s` : counted(count, noun)}
        </Button>
      )}
    </>
  );
}

function StartScore({ player, editor }: { player: Player; editor: Editor }) {
  const [draft, setDraft] = useState<string>();
  const change = (text: string) => {
    setDraft(text);
    const start = typedNumber(text);
    if (start === undefined && text.trim()) return;
    const changed = (other: Player) =>
      other.id === player.id ? { ...other, start_score: start } : other;
    editor.edit((now) => ({ ...now, players: now.players.map(changed) }));
  };
  const isFaulty = draft?.trim().replace(/^-$/, "") && typedNumber(draft) === undefined;
  return (
    <TextField
      label={player.name}
      keyboard="decimal"
      placeholder="0"
      value={draft ?? String(player.start_score ?? "")}
      error={isFaulty ? "Not a number" : undefined}
      onChange={change}
      onLeave={() => !isFaulty && setDraft(undefined)}
    />
  );
}

function PlayerRow({ player, editor }: { player: Player; editor: Editor }) {
  const { entered, edit, editWithUndo } = editor;
  const noun = editor.play.words.player;
  const [draft, setDraft] = useState<string>();
  const faultIn = (name: string) => {
    if (name.trim() === "") return `A ${noun} needs a name.`;
    const taken = entered.players.some(
      (other) => other.id !== player.id && sameName(other.name, name),
    );
    return taken ? `Another ${noun} has that name.` : undefined;
  };
  const rename = (name: string) => {
    setDraft(name);
    if (faultIn(name)) return;
    const renamed = (other: Player) =>
      other.id === player.id ? { ...other, name: name.trim() } : other;
    edit((now) => ({ ...now, players: now.players.map(renamed) }));
  };
  const remove = () => {
    const place = entered.players.indexOf(player);
    const games = entered.games.filter((game) => involves(game, player.id));
    editWithUndo(
      `Removed ${player.name}${games.length > 0 ? ` and ${counted(games.length, "result")}` : ""}`,
      (now) => ({
        ...now,
        players: now.players.filter(({ id }) => id !== player.id),
        games: now.games.filter((game) => !involves(game, player.id)),
      }),
      (now) => {
        if (now.players.some(({ name }) => sameName(name, player.name)))
          throw new Error(`There is another ${noun} called ${player.name}. Rename that one first.`);
        return games.reduce(withGameBack, {
          ...now,
          players: now.players.toSpliced(place, 0, player),
        });
      },
    );
  };
  return (
    <li>
      <TextField
        bare
        label={`Name of ${noun} ${entered.players.indexOf(player) + 1}`}
        value={draft ?? player.name}
        error={draft === undefined ? undefined : faultIn(draft)}
        onChange={rename}
        onLeave={() => setDraft(undefined)}
      />
      <Button icon="close" kind="quiet" label={`Remove ${player.name}`} onClick={remove} />
    </li>
  );
}

export function Players({ editor }: { editor: Editor }) {
  const { players } = editor.entered;
  const { game, words } = editor.play;
  const started = players.filter(({ start_score }) => start_score !== undefined).length;
  return (
    <section class="stack" aria-label={capitalised(`${words.player}s`)}>
      <NameBox editor={editor} />
      {players.length > 0 && game?.has_handicaps && (
        <Fold title="Start scores" gist={`${started || "None"} given`}>
          <p class="hint">For a McMahon event. In a plain Swiss, leave them empty.</p>
          <div class="start-scores" role="group" aria-label="Start scores">
            {players.map((player) => (
              <StartScore key={player.id} player={player} editor={editor} />
            ))}
          </div>
        </Fold>
      )}
      {players.length > 0 && (
        <Fold title={`Rename or remove (${counted(players.length, words.player)})`}>
          <p class="hint">
            Whoever leaves early stays in the list: their {words.matches} still count.
          </p>
          <ul class="items">
            {players.map((player) => (
              <PlayerRow key={player.id} player={player} editor={editor} />
            ))}
          </ul>
        </Fold>
      )}
    </section>
  );
}
