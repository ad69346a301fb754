import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableBlock } from "topboard";
import { Announce } from "../ui/Announce";
import { classes } from "../ui/classes";
import { TextField } from "../ui/fields";
import { Table } from "../ui/Table";
import { counted } from "../ui/words";
import { useFound } from "./useFound";

type Props = Omit<ComponentProps<typeof Table>, "rows" | "nameColumn" | "printsKey"> & {
  query: string;
};

/** The column of names, or of pairs where a file has no names. */
export function nameColumnOf(table: TableBlock): number {
  return table.columns.findLastIndex(({ id }) => ["name", "names", "pair"].includes(id));
}

/** A table of players or pairs, narrowed to those that a search finds. */
export function Standings({ query, ...props }: Props) {
  const nameColumn = nameColumnOf(props.table);
  const { rows, busy } = useFound(props.table, nameColumn, query);
  return (
    <>
      <div aria-busy={busy} hidden />
      {rows && <Announce text={`${counted(rows.length, "row")} found.`} />}
      {rows?.length !== 0 ? (
        <Table {...props} printsKey rows={rows} nameColumn={nameColumn} />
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

/** Typing brings the field to the top of the screen, so that what it finds is above the keyboard. */
export function Search(props: { label: string; value: string; onChange: (query: string) => void }) {
  const box = useRef<HTMLDivElement>(null);
  const { value } = props;
  useLayoutEffect(() => {
    if (value && box.current?.contains(document.activeElement)) box.current.scrollIntoView();
  }, [value]);
  return (
    <div ref={box} class={classes("search", value ? "searching" : "no-print")}>
      <TextField {...props} bare type="search" placeholder={props.label} />
    </div>
  );
}
