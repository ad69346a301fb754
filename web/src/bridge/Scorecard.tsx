import { useLayoutEffect, useState } from "preact/hooks";
import type { Band, Block, BridgeExplainAnswer, ScorecardLine, TableBlock } from "topboard";
import { AddToLog } from "../history/AddToLog";
import { isVerdict, tablesOf, withFirst } from "../library/document";
import { useReply } from "../library/useReply";
import { Exports } from "../results/Exports";
import type { Fields } from "../state/link";
import { useLayer } from "../state/place";
import { offerUndo } from "../state/undo";
import { Blocks, Notes } from "../ui/Blocks";
import { Current } from "../ui/Current";
import { TextField } from "../ui/fields";
import { formOf } from "../ui/form";
import { FaultNotice } from "../ui/Notice";
import { Table } from "../ui/Table";
import { BandScale } from "./BandScale";
import { BoardChart } from "./BoardChart";
import { Changed } from "./Changed";
import { Traveller } from "./Traveller";
import type { BridgeEvent } from "./useBridgeEvent";

interface Props {
  who: string;
  event: BridgeEvent;
  bands: readonly Band[];
}

const firstColumns = ["board", "contract", "score", "points", "percent", "beat", "tied"];

/** What comes before the first heading, with the verdict first; and what follows the scorecard. */
function partsOf(blocks: Block[]): { summary: Block[]; details: Block[] } {
  const heading = blocks.findIndex(({ type }) => type === "heading");
  const opening = heading < 0 ? blocks : blocks.slice(0, heading);
  const isShown = (block: Block) => !isVerdict(block) && !("id" in block && block.id === "rules");
  const card = blocks.findIndex((block) => block.type === "table" && block.id === "scorecard");
  return {
    summary: [...opening.filter(isVerdict), ...opening.filter(isShown)],
    details: card < 0 ? [] : blocks.slice(card + 1),
  };
}

interface CardProps {
  table: TableBlock;
  boards: readonly ScorecardLine[];
  onPick: ((key: string) => void) | undefined;
}

function BoardsTable({ table: given, boards, onPick }: CardProps) {
  const table = withFirst(given, firstColumns);
  return (
    <>
      <h3>Scorecard</h3>
      <Table
        {...{ table, onPick }}
        label="Scorecard"
        nameColumn={0}
        dress={(content, row, column) =>
          table.columns[column]?.id === "score" ? (
            <Changed by={boards[row]?.changed}>{content}</Changed>
          ) : (
            content
          )
        }
      />
    </>
  );
}

function LogButton({ answer }: { answer: BridgeExplainAnswer }) {
  if (answer.percent === null) return null;
  const sessions = answer.own_sessions?.flatMap(({ date, boards, percent }) =>
    percent === null ? [] : { date, boards, percent },
  );
  return (
    <div class="cluster">
      <AddToLog
        boards={answer.boards ?? undefined}
        percent={answer.percent}
        date={answer.date}
        partners={answer.names}
        sessions={sessions && sessions.length > 1 ? sessions : undefined}
      />
    </div>
  );
}

export function Scorecard({ who, event: { request: base, files }, bands }: Props) {
  /** As the scorecard names it: "12", or "2/12" in a second session. */
  const [board, setBoard] = useLayer<string>("board");
  const [taps, setTaps] = useState(0);
  const [fields, setFields] = useState<Fields>({});
  /** What-if results, by board. */
  const [assumed, setAssumed] = useState<Fields>({});
  const assume = Object.entries(assumed).flatMap(([key, text]) => (text ? `${key}=${text}` : []));
  const request = { ...base, command: "bridge explain", who, ...fields, assume };
  const asked = useReply<BridgeExplainAnswer>(
    { ...request, board: board?.split("/").at(-1) },
    files,
  );
  const form = formOf(fields, setFields, asked.error);

  const { answer, document } = asked.result ?? {};
  const [card] = document ? tablesOf(document, "scorecard") : [];
  const keys = card?.keys ?? [];
  const refused = asked.error?.field === "assume";
  const pick = (key: string | undefined) => {
    // A what-if that was refused must not block the other boards.
    if (refused && board !== undefined) setAssumed({ ...assumed, [board]: "" });
    setBoard(key);
    setTaps(taps + 1);
  };
  // Back closes the traveller, and with it the field that would put a refused what-if right.
  useLayoutEffect(() => {
    if (refused && board === undefined) setAssumed({});
  }, [refused, board]);
  const forget = () => {
    setAssumed({});
    offerUndo("Went back to the results as played", () => setAssumed(assumed));
  };
  const onPick = answer?.extent === "travellers" ? pick : undefined;

  return (
    <>
      {!refused && !form.errorAt("target") && <FaultNotice asked={asked} />}
      <Current asked={asked}>
        {(result) => (
          <>
            <Blocks blocks={partsOf(result.document.blocks).summary} announce />
            {result.answer.scorecard.length > 0 && (
              <BoardChart
                boards={result.answer.scorecard}
                imps={result.answer.rules.method !== "matchpoints"}
                chosen={keys.indexOf(board ?? "")}
                onPick={onPick && ((at) => pick(keys[at]))}
              />
            )}
          </>
        )}
      </Current>
      {board !== undefined && answer && (
        <Traveller
          {...{ asked, taps }}
          index={keys.indexOf(board)}
          onPick={(at) => pick(keys[at])}
          assumed={assumed[board] ?? ""}
          onAssume={(text) => setAssumed({ ...assumed, [board]: text })}
          onForget={assume.length > 0 ? forget : undefined}
        />
      )}
      <Current asked={asked}>
        {({ answer: shown, document: { blocks } }) => (
          <>
            {card && <BoardsTable table={card} boards={shown.scorecard} onPick={onPick} />}
            <Blocks blocks={partsOf(blocks).details} pickable={{ costliest: onPick }} />
            <Notes answer={shown} />
            {shown.percent !== null && (
              <BandScale
                bands={bands}
                percent={shown.percent}
                target={shown.target_percent ?? null}
              />
            )}
          </>
        )}
      </Current>
      {answer && (
        <div class="stack no-print">
          {typeof answer.target_percent === "number" && (
            <TextField
              {...form.bind("target")}
              label="Target %"
              keyboard="decimal"
              placeholder={String(answer.target_percent)}
            />
          )}
          {assume.length === 0 && <LogButton answer={answer} />}
        </div>
      )}
      <Exports
        name="scorecard"
        result={asked.error ? undefined : asked.result}
        {...{ request, files }}
      />
    </>
  );
}
