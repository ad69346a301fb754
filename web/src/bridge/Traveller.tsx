import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BridgeExplainAnswer } from "topboard";
import { sentenceOf } from "../library/document";
import type { Asked } from "../library/useReply";
import { Button } from "../ui/Button";
import { Current } from "../ui/Current";
import { TextField } from "../ui/fields";
import { paragraphsOf } from "./paragraphs";
import { BoardStepper, TravellerTable, travellerIn } from "./TravellerTable";

interface Props {
  asked: Asked<BridgeExplainAnswer>;
  /** Into the scorecard. */
  index: number;
  onPick: (index: number) => void;
  /** Counts the taps on boards, each of which brings the traveller into view. */
  taps: number;
  /** The what-if result for this board. */
  assumed: string;
  onAssume: (text: string) => void;
  /** Left out when no board has a what-if. */
  onForget: (() => void) | undefined;
}

function WhatIf({ asked, assumed, onAssume, onForget }: Props) {
  const [draft, setDraft] = useState(assumed);
  const form = useRef<HTMLDivElement>(null);
  const isAnswered = !asked.busy && draft.trim() === assumed;
  const error = isAnswered && asked.error?.field === "assume" ? sentenceOf(asked.error) : undefined;
  const outcome =
    isAnswered && onForget && !asked.error && asked.result
      ? paragraphsOf(asked.result.document, ["verdict", "before", "assumed"])
      : [];
  const reply = error ?? outcome.join();
  useLayoutEffect(() => {
    if (reply && assumed) form.current?.scrollIntoView({ block: "nearest" });
  }, [reply, assumed]);

  const forget = () => {
    setDraft("");
    onForget?.();
  };
  return (
    <div ref={form} class="bridge-what-if stack no-print">
      <div class="adder">
        <TextField
          label="What if your result had been"
          placeholder="420, +1, 4H made or Av+"
          value={draft}
          onChange={setDraft}
          onEnter={() => onAssume(draft.trim())}
          error={error}
        />
        <Button onClick={() => onAssume(draft.trim())}>Try it</Button>
      </div>
      <div role="status">
        {outcome.map((text, index) => (
          <p key={text} class={index === 0 ? "sentence strong" : "hint"}>
            {text}
          </p>
        ))}
      </div>
      {onForget && <Button onClick={forget}>Back to as played</Button>}
    </div>
  );
}

/** Every table's result on one board, and a way to try another for this pair. */
export function Traveller(props: Props) {
  const { asked, index, onPick, taps } = props;
  const boards = asked.result?.answer.scorecard ?? [];
  const board = boards[index];
  const nth = boards.slice(0, index).filter((other) => other.board === board?.board).length;
  const traveller = asked.result && travellerIn(asked.result.document, nth);
  const panel = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    if (!panel.current?.contains(document.activeElement))
      panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: "nearest" });
  }, [taps, traveller?.heading]);

  const stepTo = (other: number) => (other in boards ? () => onPick(other) : undefined);
  return (
    <section ref={panel} class="traveller card stack" aria-label="Traveller" tabIndex={-1}>
      <BoardStepper
        title={traveller?.heading ?? `Board ${board?.board ?? ""}`}
        onPrevious={stepTo(index - 1)}
        onNext={stepTo(index + 1)}
      />
      <Current asked={asked}>
        {() =>
          traveller &&
          board && (
            <>
              <TravellerTable
                table={traveller.table}
                label={traveller.heading}
                lines={board.traveller}
                session={board.session}
                board={board.board}
              />
              {board.formula && <p class="hint">{board.formula}</p>}
            </>
          )
        }
      </Current>
      <WhatIf key={index} {...props} />
    </section>
  );
}
