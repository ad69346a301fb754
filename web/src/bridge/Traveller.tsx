import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { textOf } from "../library/document";
import type { Document } from "../library/types";
import type { Asked } from "../library/useReply";
import { Button } from "../ui/Button";
import { Current } from "../ui/Current";
import { TextField } from "../ui/fields";
import { Table } from "../ui/Table";
import type { Board } from "./answers";

interface Props {
  boards: readonly Board[];
  index: number;
  onPick: (index: number) => void;
  asked: Asked<unknown>;
  /** The what-if result for this board, and what comes of all of them. */
  assumed: string;
  outcome: string | undefined;
  error: string | undefined;
  onAssume: (text: string) => void;
  onForget: (() => void) | undefined;
}

/** The heading and table of the nth traveller: each session with that board number has one. */
function travellerIn({ blocks }: Document, nth: number) {
  const found = blocks.flatMap((table, index) => {
    const above = blocks[index - 1];
    if (table.type !== "table" || table.id !== "traveller" || above?.type !== "heading") return [];
    const used = (_: unknown, column: number) => table.rows.some((row) => textOf(row[column]));
    const isOwn = (row: typeof table.footer) => row.some((cell) => typeof cell === "object");
    return {
      heading: above.text,
      table: {
        ...table,
        columns: table.columns.filter(used),
        rows: table.rows.map((row) => row.filter(used)),
        keys: table.rows.map((row) => (isOwn(row) ? "own" : "")),
      },
    };
  });
  return found[nth];
}

/** Every table's result on one board, and a way to try another for this pair. */
export function Traveller(props: Props) {
  const { boards, index, onPick, asked, assumed, error } = props;
  const board = boards[index];
  const nth = boards.slice(0, index).filter((other) => other.board === board?.board).length;
  const traveller = asked.result && travellerIn(asked.result.document, nth);
  const [draft, setDraft] = useState(assumed);
  const panel = useRef<HTMLElement>(null);

  useLayoutEffect(() => setDraft(assumed), [assumed, index]);
  useLayoutEffect(() => {
    if (!panel.current?.contains(document.activeElement))
      panel.current?.focus({ preventScroll: true });
  }, [index]);
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [traveller?.heading]);

  return (
    <section ref={panel} class="traveller card stack" aria-label="Traveller" tabIndex={-1}>
      <header class="spread">
        <h3 aria-live="polite">{traveller?.heading ?? `Board ${board?.board ?? ""}`}</h3>
        <div class="cluster">
          <Button
            icon="left"
            kind="quiet"
            label="Previous board"
            disabled={index <= 0}
            onClick={() => onPick(index - 1)}
          />
          <Button
            icon="right"
            kind="quiet"
            label="Next board"
            disabled={index === boards.length - 1}
            onClick={() => onPick(index + 1)}
          />
        </div>
      </header>
      <Current asked={asked}>
        {() =>
          traveller && <Table table={traveller.table} label={traveller.heading} chosen="own" />
        }
      </Current>
      {board?.formula && <p class="hint">{board.formula}</p>}
      <div class="adder no-print">
        <TextField
          label="What if your result had been"
          placeholder="420, 4S+1 N or Av+"
          value={draft}
          onChange={setDraft}
          onEnter={() => props.onAssume(draft.trim())}
          error={error}
        />
        <Button onClick={() => props.onAssume(draft.trim())}>Try it</Button>
      </div>
      {props.onForget && (
        <div class="spread">
          <p class="sentence strong">{!error && props.outcome}</p>
          <Button kind="quiet" onClick={props.onForget}>
            Back to as played
          </Button>
        </div>
      )}
    </section>
  );
}
