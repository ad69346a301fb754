import { useEffect, useId } from "preact/hooks";
import type { GameEntry } from "topboard";
import { fileOfText } from "../state/files";
import { useRemembered } from "../state/storage";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { examples, filesOf } from "./examples";
import { NewEvent } from "./NewEvent";
import { Recent } from "./Recent";
import type { Opened } from "./useOpened";

const sample = "Round,Player 1,Player 2,Result\n1,Ada,Ben,1-0\n1,Cy,Dee,0-1";

export function Opener({ opened, games }: { opened: Opened; games: readonly GameEntry[] }) {
  const [text, setText] = useRemembered("pasted", "");
  const id = useId();

  // A paste anywhere on this view goes to the box.
  useEffect(() => {
    const onPaste = ({ target }: Event) => {
      if (!(target instanceof HTMLInputElement)) document.getElementById(id)?.focus();
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, [id]);

  return (
    <div class="opener">
      <div class="title">
        <div>
          <h1>Open or paste results</h1>
          <p>See the standings, why each place is what it is, and what can still happen.</p>
        </div>
      </div>
      <div class="stack">
        <Recent />
        <Card>
          <div class="dropzone">
            <FileButton icon="upload" kind="primary" onFiles={opened.open}>
              Choose a file
            </FileButton>
            <p class="hint">
              or drop it here: a saved crosstable, a spreadsheet, TRF or PGN; the file of a Go,
              Pokémon, Netrunner, Othello or Scrabble program; for bridge USEBIO, PBN, ACBL Live or
              typed travellers. It stays on this device.
            </p>
          </div>
          <div class="field">
            <label for={id}>Or paste a crosstable, games or travellers</label>
            <textarea
              id={id}
              rows={4}
              wrap="off"
              spellcheck={false}
              placeholder={sample}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </div>
          <Button
            kind={text.trim() ? "primary" : undefined}
            disabled={!text.trim()}
            onClick={() => opened.open([fileOfText("Pasted text", text)])}
          >
            Show the standings
          </Button>
        </Card>
        <NewEvent games={games} />
      </div>
      <Card title="Try an example">
        <ul class="examples">
          {examples.map((example) => (
            <li key={example.title}>
              <button
                type="button"
                class="choice"
                onClick={() =>
                  void filesOf(example).then((files) => opened.open(files, example.settings))
                }
              >
                <Icon name={example.icon} />
                <span>
                  <b>{example.title}</b> {example.shows}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}
