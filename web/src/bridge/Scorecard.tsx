import { useState } from "preact/hooks";
import { AddToLog } from "../history/AddToLog";
import { isVerdict, tablesOf, verdictOf, withFirst } from "../library/document";
import type { Block, Request, ResultsFile } from "../library/types";
import { useReply } from "../library/useReply";
import { Exports } from "../results/Exports";
import type { Fields } from "../state/link";
import { Blocks, Notes } from "../ui/Blocks";
import { Current } from "../ui/Current";
import { TextField } from "../ui/fields";
import { formOf } from "../ui/form";
import { FaultNotice } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";
import type { ExplainAnswer, Pair } from "./answers";
import { BandScale } from "./BandScale";
import { BoardChart } from "./BoardChart";
import type { Band } from "./reference";
import { Traveller } from "./Traveller";

interface Props {
  pair: Pair | undefined;
  request: Request;
  files: readonly ResultsFile[];
  bands: readonly Band[];
  onClose: () => void;
}

const firstColumns = ["Board", "Contract", "Score", "MP", "IMPs", "Percent", "Beat", "Tied"];

/** The summary, from the verdict to the first heading; and the details, from the scorecard's on. */
function partsOf(blocks: Block[]): [Block[], Block[]] {
  const heading = blocks.findIndex(({ type }) => type === "heading");
  const card = blocks.findIndex((block) => block.type === "table" && block.id === "scorecard");
  const details = blocks
    .slice(card - 1)
    .map((block, index) =>
      index === 1 && block.type === "table" ? withFirst(block, firstColumns) : block,
    );
  return [blocks.slice(blocks.findIndex(isVerdict), heading), details];
}

export function Scorecard({ pair, request: base, files, bands, onClose }: Props) {
  /** As the scorecard names it: "12", or "2/12" in a second session. */
  const [board, setBoard] = useState<string>();
  const [fields, setFields] = useState<Fields>({});
  /** What-if results, by board. */
  const [assumed, setAssumed] = useState<Fields>({});
  const assume = Object.entries(assumed).flatMap(([key, text]) => (text ? `${key}=${text}` : []));
  const request = { ...base, ...fields, assume };
  const asked = useReply<ExplainAnswer>({ ...request, board: board?.split("/").at(-1) }, files);
  const form = formOf(fields, setFields, asked.error);

  const { answer, document } = asked.result ?? {};
  const keys = (document && tablesOf(document, "scorecard")[0]?.keys) ?? [];
  const index = keys.indexOf(board ?? "");
  const names = pair?.names.join(" & ");

  return (
    <Sheet title={`Pair ${pair?.id ?? ""}${names ? `: ${names}` : ""}`} onClose={onClose}>
      {!form.errorAt("assume") && !form.errorAt("target") && <FaultNotice asked={asked} />}
      <Current asked={asked}>
        {(result) => (
          <>
            <Blocks blocks={partsOf(result.document.blocks)[0]} announce />
            <BoardChart
              boards={result.answer.scorecard}
              chosen={index}
              onPick={(at) => setBoard(keys[at])}
            />
          </>
        )}
      </Current>
      {board !== undefined && answer && (
        <Traveller
          boards={answer.scorecard}
          index={index}
          onPick={(at) => setBoard(keys[at])}
          asked={asked}
          assumed={assumed[board] ?? ""}
          onAssume={(text) => setAssumed({ ...assumed, [board]: text })}
          outcome={document && assume.length > 0 ? verdictOf(document.blocks) : undefined}
          error={form.errorAt("assume")}
          onForget={assume.length > 0 ? () => setAssumed({}) : undefined}
        />
      )}
      <Current asked={asked}>
        {(result) => (
          <>
            <Blocks
              blocks={partsOf(result.document.blocks)[1]}
              pickable={{ scorecard: setBoard, costliest: setBoard }}
            />
            <Notes answer={result.answer} />
            {result.answer.percent !== null && (
              <BandScale
                bands={bands}
                percent={result.answer.percent}
                target={result.answer.target_percent}
              />
            )}
          </>
        )}
      </Current>
      {answer && answer.percent !== null && (
        <div class="stack no-print">
          <TextField
            {...form.bind("target")}
            label="Target %"
            keyboard="decimal"
            placeholder={String(answer.target_percent ?? "")}
          />
          {assume.length === 0 && (
            <div class="cluster">
              <AddToLog
                boards={answer.boards}
                percent={answer.percent}
                date={answer.date}
                partners={answer.names}
              />
            </div>
          )}
        </div>
      )}
      <Exports name="scorecard" request={request} files={files} />
    </Sheet>
  );
}
