import { useRef, useState } from "preact/hooks";
import type { BridgeTravellersAnswer } from "topboard";
import { BoardStepper, travellerIn } from "../../bridge/TravellerTable";
import type { BridgeEvent } from "../../bridge/useBridgeEvent";
import { noteOf, sentenceOf } from "../../library/document";
import { useReply } from "../../library/useReply";
import { current } from "../../results/keeper";
import type { BridgeEntered } from "../../results/openEvent";
import type { Opened } from "../../results/useOpened";
import { guardAgainstDoubleTap } from "../../state/tapGuard";
import { offerUndo } from "../../state/undo";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import "./entry.css";
import { LineForm } from "./LineForm";
import { Lines } from "./Lines";
import { PairNames } from "./PairNames";
import { indexOfEqual, rowsOf, type Entry, type Row } from "./results";

interface Props {
  entered: BridgeEntered;
  opened: Opened;
  event: BridgeEvent;
}

/** Edits apply to the results as they are by then, so an undo spares what was entered after it. */
function editResults({ update }: Opened, edit: (results: readonly Entry[]) => readonly Entry[]) {
  const entered = current.get()?.event.entered;
  if (entered && "results" in entered)
    update({ entered: { ...entered, results: edit(entered.results) } });
}

/** Entry of paper travellers, a board at a time. */
export function BridgeEntry({ entered, opened, event }: Props) {
  const { results } = entered;
  const board = Number(opened.view.entering) || (results.at(-1)?.board ?? 1);
  const rows = rowsOf(results, board);
  /** Into the rows. Without one, the form is for the first table that has no result. */
  const [picked, setPicked] = useState<number>();
  const row = rows[picked ?? -1] ?? rows.find(({ index }) => index === undefined);
  const entry = results[row?.index ?? -1];

  const asked = useReply<BridgeTravellersAnswer>(
    results.length > 0 ? { ...event.request, command: "bridge travellers" } : null,
    event.files,
  );
  const { error, busy } = asked;
  const result = error ? undefined : asked.result;
  const nth = result?.answer.boards.findIndex((shown) => shown.board === board) ?? -1;
  const lineOf = (index: number) =>
    busy ? undefined : result?.answer.boards[nth]?.traveller.find(({ line }) => line === index + 1);
  const doubtsOf = (index: number) => {
    if (busy) return [];
    if (error) return error.line === index + 1 ? [sentenceOf({ message: error.message })] : [];
    return (
      result?.answer.diagnostics
        .filter(({ line, level }) => line === index + 1 && level === "warning")
        .map(noteOf) ?? []
    );
  };

  const screen = useRef<HTMLDivElement>(null);
  const goTo = (other: number) => {
    opened.setView({ entering: String(other) });
    setPicked(undefined);
  };
  const enter = (line: Omit<Entry, "board">) => {
    const next = { ...line, board };
    const index = row?.index;
    editResults(opened, (now) => (index === undefined ? [...now, next] : now.with(index, next)));
    if (entry)
      offerUndo(`Changed a result on board ${board}`, () =>
        editResults(opened, (now) =>
          now.map((other, at) => (at === indexOfEqual(now, next) ? entry : other)),
        ),
      );
    guardAgainstDoubleTap();
    // On a phone, the lines under the pad show only once the title has scrolled away.
    screen.current?.scrollIntoView();
    goTo(board);
  };
  const remove = () => {
    const index = row?.index;
    if (!entry || index === undefined) return;
    editResults(opened, (now) => now.toSpliced(index, 1));
    offerUndo(`Removed a result from board ${board}`, () =>
      editResults(opened, (now) => now.toSpliced(index, 0, entry)),
    );
    goTo(board);
  };
  const faulty = error && !busy ? results[(error.line ?? 0) - 1] : undefined;
  const pick = (tapped: Row) =>
    setPicked(tapped === row && entry ? undefined : rows.indexOf(tapped));

  return (
    <div ref={screen} class="bridge-entry stack" aria-busy={busy}>
      <BoardStepper
        title={(result && travellerIn(result.document, nth)?.heading) ?? `Board ${board}`}
        onPrevious={board > 1 ? () => goTo(board - 1) : undefined}
        onNext={() => goTo(board + 1)}
      />
      {error && !busy && faulty?.board !== board && (
        <Notice
          tone="bad"
          action={
            faulty && <Button onClick={() => goTo(faulty.board)}>Board {faulty.board}</Button>
          }
        >
          {sentenceOf({ message: error.message })}
        </Notice>
      )}
      <LineForm
        key={JSON.stringify([board, row, results.length, entry])}
        seating={row ?? { ns: "", ew: "" }}
        entry={entry}
        onEnter={enter}
        onRemove={remove}
      />
      <Lines
        {...{ rows, results, lineOf, doubtsOf }}
        chosen={row}
        onPick={pick}
        unit={result && result.answer.rules.method !== "matchpoints" ? "IMPs" : "MP"}
      />
      {rows.length > 0 && <p class="hint">Tap a line to correct it.</p>}
      <PairNames
        ids={event.ranked.result?.answer.pairs.map(({ id }) => id) ?? []}
        pairs={entered.pairs}
        onChange={(pairs) => opened.update({ entered: { ...entered, pairs } })}
      />
    </div>
  );
}
