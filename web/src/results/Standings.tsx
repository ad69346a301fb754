import type { ComponentChildren, ComponentProps } from "preact";
import type { TableBlock } from "../library/types";
import { Announce } from "../ui/Announce";
import { TextField } from "../ui/fields";
import { Table } from "../ui/Table";
import { counted } from "../ui/words";
import { useFound } from "./useFound";

type Props = Omit<ComponentProps<typeof Table>, "rows" | "nameColumn"> & { query: string };

/** The column of names, or of pairs where a file has no names. */
export function nameColumnOf(table: TableBlock): number {
  return table.columns.findLastIndex(({ heading }) => /^(Names?|Pair)$/.test(heading));
}

/** A table of players or pairs, narrowed to those that a search finds. */
export function Standings({ query, ...props }: Props) {
  const nameColumn = nameColumnOf(props.table);
  const rows = useFound(props.table, nameColumn, query);
  return (
    <>
      {query && <Announce text={`${counted(rows.length, "row")} found.`} />}
      {rows.length > 0 || !query ? (
        <Table {...props} rows={rows} nameColumn={nameColumn} />
      ) : (
        <p class="hint">Nobody here matches “{query}”.</p>
      )}
    </>
  );
}

/** A figure that the file gives otherwise. */
export function Differs({
  published,
  children,
}: {
  published: string;
  children: ComponentChildren;
}) {
  return (
    <mark class="differs">
      {children}
      <small> file: {published}</small>
    </mark>
  );
}

export function Search(props: { label: string; value: string; onChange: (query: string) => void }) {
  return (
    <div class={props.value ? undefined : "no-print"}>
      <TextField {...props} bare type="search" placeholder={props.label} />
    </div>
  );
}
