import { useMemo } from "preact/hooks";
import type { TableBlock } from "topboard";
import { columnOf, withFirst } from "../library/document";
import { Caveats } from "../results/Caveats";
import { Exports } from "../results/Exports";
import { MoveBadge } from "../results/moves";
import { Differs, Search, Standings } from "../results/Standings";
import type { Opened } from "../results/useOpened";
import { Current } from "../ui/Current";
import { paragraphsOf } from "./paragraphs";
import type { BridgeEvent } from "./useBridgeEvent";

interface Props {
  event: BridgeEvent;
  onPick: (id: string) => void;
}

interface ListProps extends Props {
  table: TableBlock;
  label: string;
  query: string;
}

const firstColumns = [
  "rank",
  "pair",
  "names",
  "percent",
  "imps_per_board",
  "published_rank",
  "handicap_result",
  "handicap_rank",
  "ruling",
];

/** The column that shows each figure of `bridge check`. */
const figureColumns: Record<string, string | undefined> = {
  place: "rank",
  percent: "percent",
  total: "total",
};

function PairList({ table: given, label, query, event, onPick }: ListProps) {
  const table = useMemo(() => withFirst(given, firstColumns), [given]);
  const check = event.asPublished ? event.check.asked.result?.answer : undefined;
  const differences = useMemo(() => {
    const real = check?.differences.filter(({ real, kind }) => real && kind !== "line");
    return new Map(real?.map((difference) => [difference.id, difference]));
  }, [check]);
  return (
    <Standings
      {...{ table, label, query, onPick }}
      dress={(content, row, column) => {
        const id = table.keys[row] ?? "";
        const difference = differences.get(id);
        const differs =
          difference && column === columnOf(table, figureColumns[difference.figure] ?? "");
        return (
          <>
            {column === 0 && <MoveBadge gain={event.change?.moves.get(id)?.gain} />}
            {differs ? (
              <Differs published={String(difference.published)}>{content}</Differs>
            ) : (
              content
            )}
          </>
        );
      }}
    />
  );
}

/** A table for each list of pairs, such as North-South and East-West. */
export function PairLists({ opened, event, onPick }: Props & { opened: Opened }) {
  const { ranked, request, files } = event;
  const query = opened.view.search ?? "";
  if (!ranked.result && !ranked.busy && !ranked.error)
    return <p class="hint">The standings come once a board has results.</p>;
  return (
    <>
      <Search label="Find a pair" value={query} onChange={(search) => opened.setView({ search })} />
      <Current asked={event.ranked}>
        {({ answer, document, document: { blocks } }) => (
          <>
            <Caveats answer={answer} />
            {blocks.map((block, index) => {
              if (block.type === "heading") return <h2 key={index}>{block.text}</h2>;
              if (block.type !== "table") return null;
              const above = blocks[index - 1];
              const label = above?.type === "heading" ? above.text : "Standings";
              return <PairList key={index} table={block} {...{ label, query, event, onPick }} />;
            })}
            <p class="hint">
              {answer.extent === "travellers" && (
                <span class="no-print">Tap a pair for its scorecard. </span>
              )}
              {paragraphsOf(document, ["handicaps", "rules"]).join(" ")}
            </p>
          </>
        )}
      </Current>
      <Exports
        name="standings"
        result={ranked.error ? undefined : ranked.result}
        {...{ request, files }}
      />
    </>
  );
}
