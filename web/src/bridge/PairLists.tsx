import { useMemo } from "preact/hooks";
import { withFirst } from "../library/document";
import type { Block, TableBlock } from "../library/types";
import { MoveBadge, type Moves } from "../results/moves";
import { Differs, Standings } from "../results/Standings";
import type { CheckAnswer } from "./answers";

interface Props {
  /** A table for each list, after its heading if there are several. */
  blocks: readonly Block[];
  query: string;
  moves: Moves;
  differences: CheckAnswer["differences"] | undefined;
  onPick: (id: string) => void;
}

const figureHeadings: Record<string, string[] | undefined> = {
  place: ["Rank"],
  percent: ["Percent"],
  total: ["Total", "IMPs"],
};

const firstColumns = ["Rank", "Pair", "Names", "Percent", "A board"];

function PairList({
  table: given,
  label,
  query,
  moves,
  differences,
  onPick,
}: Omit<Props, "blocks"> & { table: TableBlock; label: string }) {
  const table = useMemo(() => withFirst(given, firstColumns), [given]);
  const real = useMemo(
    () => new Map(differences?.filter((d) => d.real && d.kind !== "line").map((d) => [d.id, d])),
    [differences],
  );
  return (
    <Standings
      {...{ table, label, query, onPick }}
      dress={(content, row, column) => {
        const id = table.keys[row] ?? "";
        const difference = real.get(id);
        const heading = table.columns[column]?.heading ?? "";
        const differs = difference && figureHeadings[difference.figure]?.includes(heading);
        return (
          <>
            {column === 0 && <MoveBadge gain={moves.get(id)?.gain} />}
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

export function PairLists({ blocks, ...props }: Props) {
  return (
    <>
      {blocks.map((block, index) => {
        const above = blocks[index - 1];
        if (block.type === "heading") return <h2 key={index}>{block.text}</h2>;
        if (block.type !== "table") return null;
        const label = above?.type === "heading" ? above.text : "Standings";
        return <PairList key={index} table={block} label={label} {...props} />;
      })}
    </>
  );
}
