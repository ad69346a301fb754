import { useMemo, useState } from "preact/hooks";
import { withFirst } from "../library/document";
import type { TableBlock } from "../library/types";
import { Caveats } from "../results/Caveats";
import { MoveBadge } from "../results/moves";
import { Differs, Search, Standings } from "../results/Standings";
import { Current } from "../ui/Current";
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

const firstColumns = ["Rank", "Pair", "Names", "Percent", "A board"];

/** The columns that show each figure of `bridge check`. */
const figureHeadings: Record<string, string[] | undefined> = {
  place: ["Rank"],
  percent: ["Percent"],
  total: ["Total", "IMPs"],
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
        const heading = table.columns[column]?.heading ?? "";
        const differs = difference && figureHeadings[difference.figure]?.includes(heading);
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
export function PairLists({ event, onPick }: Props) {
  const [query, setQuery] = useState("");
  return (
    <>
      <Search label="Find a pair" value={query} onChange={setQuery} />
      <Current asked={event.ranked}>
        {({ answer, document: { blocks } }) => (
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
              <span class="no-print">Tap a pair for its scorecard. </span>
              {event.description}
            </p>
          </>
        )}
      </Current>
    </>
  );
}
