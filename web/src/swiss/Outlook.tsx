import { useRef, useState } from "preact/hooks";
import type { Block, Document, ResultsFile, SwissOutlookAnswer } from "topboard";
import { sectionOf, withFirst } from "../library/document";
import { longEngine } from "../library/engine";
import { Progress } from "../library/Progress";
import { useReply } from "../library/useReply";
import { Exports } from "../results/Exports";
import type { Fields } from "../state/link";
import { offerUndo } from "../state/undo";
import { Blocks, Notes } from "../ui/Blocks";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Current } from "../ui/Current";
import { SelectField, TextField } from "../ui/fields";
import { formOf } from "../ui/form";
import { FaultNotice } from "../ui/Notice";
import { capitalised, counted } from "../ui/words";
import { ChanceSettings } from "./ChanceSettings";
import { FinishChart } from "./FinishChart";
import { Leaders } from "./Leaders";
import { isPlainChess } from "./outlookAnswer";
import { OwnFinishes } from "./OwnFinishes";
import { PendingGames } from "./PendingGames";
import { useHeldInPlace } from "./useHeldInPlace";
import type { SwissEvent } from "./useSwissEvent";

interface Props {
  event: SwissEvent;
  files: readonly ResultsFile[];
  fields: Fields;
  setFields: (fields: Fields) => void;
  onPick: (number: string) => void;
}

/** The answer comes in every format at once, so that saving it does not work it out again. */
const formats = ["csv", "html"];

function isHeadline(block: Block): boolean {
  return block.type === "paragraph" && ["summary", "conditions"].includes(block.id);
}

/** All but what stands above the switches, and the table that the chart replaces. */
function remainderOf(document: Document) {
  const shown = [...sectionOf(document, "own_results"), ...sectionOf(document, "finishes")];
  return document.blocks
    .filter((block) => !isHeadline(block) && !shown.includes(block))
    .map((block) =>
      block.type === "table" && block.id === "outlook"
        ? withFirst(block, ["rank", "number", "name", "points", "chance"])
        : block,
    );
}

export function Outlook({ event, files, fields, setFields, onPick }: Props) {
  const [cancelled, setCancelled] = useState<string>();
  const request = { ...event.request, ...fields, command: "swiss outlook" };
  const question = JSON.stringify(request);
  const stopped = cancelled === question;
  const asked = useReply<SwissOutlookAnswer>(
    stopped ? null : { ...request, formats },
    files,
    longEngine,
  );
  const games = useHeldInPlace();
  const form = formOf(
    fields,
    (next) => {
      games.release();
      setFields(next);
    },
    asked.error,
  );
  const top = useRef<HTMLDivElement>(null);

  const standings = event.ranked.result?.answer;
  if (!standings) return null;
  const who = fields.who ?? "";
  const players = standings.standings.toSorted((a, b) => a.name.localeCompare(b.name));
  const isChess = isPlainChess(event.play, standings.pending);
  const current = asked.busy || asked.error ? undefined : asked.result;

  const replaceAssumed = (label: string, results: string[]) => {
    const before = event.assumed;
    event.assume(results);
    offerUndo(label, () => event.assume(before));
  };
  const play = (results: string[], place: number) => {
    games.release();
    replaceAssumed(`Played results that give place ${place}`, results);
    top.current?.scrollIntoView({ block: "nearest" });
  };

  return (
    <>
      <h2 class="unseen">What can still happen</h2>
      <div class="outlook-for" ref={top}>
        <SelectField
          {...form.bind("who")}
          label={capitalised(event.play.words.player)}
          options={[
            { value: "", label: "Everyone" },
            ...players.map(({ number, name }) => ({ value: String(number), label: name })),
          ]}
        />
        <TextField
          {...form.bind("top")}
          label={isChess ? "Prize places" : "Top places"}
          keyboard="numeric"
          placeholder="3"
        />
      </div>
      <div class="progress spread no-print">
        {asked.busy && <Progress asked={asked} label="Outcomes tried" />}
        {stopped && (
          <p class="hint" role="status">
            Cancelled.
          </p>
        )}
        {(asked.busy || stopped) && (
          <Button onClick={() => setCancelled(stopped ? undefined : question)}>
            {stopped ? "Start again" : "Cancel"}
          </Button>
        )}
      </div>
      <FaultNotice asked={asked} />
      <Current asked={asked}>
        {(result) => (
          <>
            <Blocks blocks={result.document.blocks.filter(isHeadline)} announce />
            <OwnFinishes result={result} onPlay={play} />
            {result.answer.player && result.answer.player.finishes.length > 1 && (
              <FinishChart
                finishes={result.answer.player.finishes}
                top={result.answer.top_places}
              />
            )}
          </>
        )}
      </Current>
      <section class="trial no-print">
        <header class="spread" ref={games.spacer}>
          <h2>Try results</h2>
          <Button
            kind="quiet"
            disabled={event.assumed.length === 0}
            onClick={() => {
              games.hold();
              replaceAssumed("Cleared the results that were tried", []);
            }}
          >
            Clear all
          </Button>
        </header>
        <Leaders asked={event.ranked} moves={event.change?.moves} who={who} onPick={onPick}>
          <p class={classes("what-if", !current && "muted")} aria-hidden="true">
            {current?.answer.summary ?? (asked.busy && "Working…")}
          </p>
        </Leaders>
        <div ref={games.element}>
          <PendingGames
            answer={standings}
            play={event.play}
            assumed={event.assumed}
            onChange={(results) => {
              games.hold();
              event.assume(results);
            }}
            who={who}
          />
          {event.assumed.length > 0 && (
            <div class="keep spread">
              <p class="hint">Are these the real results?</p>
              <Button icon="check" onClick={() => event.keep(event.assumed)}>
                Keep {counted(event.assumed.length, "result")}
              </Button>
            </div>
          )}
        </div>
      </section>
      <Current asked={asked}>
        {({ answer, document }) => (
          <>
            <Blocks blocks={remainderOf(document)} />
            <Notes answer={answer} />
          </>
        )}
      </Current>
      {current && (
        <Exports
          name="outlook"
          result={current}
          request={request}
          files={files}
          outputs={current.outputs}
          blocks={current.document.blocks.filter(
            (block) => isHeadline(block) || block.type === "facts",
          )}
        />
      )}
      <ChanceSettings form={form} isChess={isChess} />
    </>
  );
}
