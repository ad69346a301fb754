import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Cell, TableBlock } from "topboard";
import { classes } from "./classes";
import { cellContent, headingContent, layOut } from "./columns";
import { useWindowOfRows } from "./useWindowOfRows";

interface Props {
  table: TableBlock;
  label: string;
  /** The indexes of the rows to show, if not all. */
  rows?: readonly number[];
  /** The column that names each row. It stays in view, and is the row's button for `onPick`. */
  nameColumn?: number;
  onPick?: (key: string) => void;
  /** The key of the row to mark and bring into view. */
  chosen?: string;
  /** In print, says at the foot of every page what the short headings mean. */
  printsKey?: boolean;
  /** Adds to what a cell shows. */
  dress?: (content: ComponentChildren, row: number, column: number) => ComponentChildren;
}

const wrapsFrom = 12; // Characters. Longer text may wrap on a phone.
const ownScrollFrom = 40; // Rows. A longer table scrolls by itself, under its headings.

function Key({ columns }: Pick<TableBlock, "columns">) {
  const meanings = columns.flatMap(({ heading, meaning }) =>
    meaning ? `${heading}: ${meaning}` : [],
  );
  return (
    <tfoot class="key">
      <tr>
        <td colSpan={columns.length}>{meanings.join(" · ")}</td>
      </tr>
    </tfoot>
  );
}

export function Table(props: Props) {
  const { table, label, rows, nameColumn, onPick, chosen, printsKey, dress } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const layout = useMemo(() => layOut(table), [table]);
  const order = useMemo(() => rows ?? table.rows.map((_, index) => index), [rows, table]);
  const { from, to, rowHeight, windowed } = useWindowOfRows(scroller, order.length);
  const drawn = order.slice(from, to);
  // Prose at the end of a row is a remark on its figures. It wraps, unless the table is so long
  // that its rows must all be of one height.
  const figures = table.columns.findLastIndex(({ align }) => align !== "prose") + 1;
  const remarks = windowed || figures === 0 ? 0 : table.columns.length - figures;
  const partial = drawn.length < order.length;

  const chosenAt = order.findIndex((row) => chosen !== undefined && table.keys[row] === chosen);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || chosenAt < 0) return;
    const top = (chosenAt + 1) * rowHeight - element.scrollTop;
    if (top < rowHeight || top > element.clientHeight - rowHeight)
      element.scrollTop += top - element.clientHeight / 2;
  }, [chosenAt, rowHeight]);

  const columnClass = (index: number) =>
    classes(
      table.columns[index]?.align,
      index === nameColumn && "name",
      (layout[index]?.widest.length ?? 0) > wrapsFrom && "long",
      remarks > 0 && index >= figures && "remark",
    );

  const drawCells = (cells: readonly Cell[], row?: number) =>
    cells.map((cell, index) => {
      const plain = cellContent(cell, layout[index]);
      const content = dress && row !== undefined ? dress(plain, row, index) : plain;
      return (
        <td
          key={index}
          class={classes(columnClass(index), typeof cell === "object" && cell.mark)}
          data-column={table.columns[index]?.id || undefined}
          data-heading={remarks > 1 ? table.columns[index]?.heading : undefined}
        >
          {onPick && index === nameColumn ? (
            <button type="button" disabled={row === undefined}>
              {content}
            </button>
          ) : (
            content
          )}
        </td>
      );
    });

  return (
    <div
      ref={scroller}
      class={classes("table", order.length >= ownScrollFrom && "tall", onPick && "pickable")}
      data-table={table.id}
      role="group"
      aria-label={label}
      tabIndex={0}
    >
      <table
        aria-rowcount={order.length + 1}
        class={classes(remarks > 0 && "wordy", windowed && "windowed")}
        style={{ "--figures": figures }}
      >
        <thead>
          <tr aria-rowindex={1}>
            {table.columns.map(({ id, heading, meaning }, index) =>
              heading ? (
                <th
                  key={index}
                  data-column={id || undefined}
                  scope="col"
                  class={columnClass(index)}
                  title={meaning || undefined}
                >
                  {headingContent(heading, layout[index])}
                </th>
              ) : (
                <td key={index} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {partial && <tr class="gap" aria-hidden="true" style={{ height: from * rowHeight }} />}
          {drawn.map((row, position) => {
            const key = table.keys[row];
            return (
              <tr
                key={row}
                aria-rowindex={from + position + 2}
                class={classes(from + position === chosenAt && "chosen")}
                onClick={onPick && key ? () => onPick(key) : undefined}
              >
                {drawCells(table.rows[row] ?? [], row)}
              </tr>
            );
          })}
          {partial && (
            <>
              <tr
                class="gap"
                aria-hidden="true"
                style={{ height: (order.length - to) * rowHeight }}
              />
              {/* Holds each column at the width of its widest cell, drawn or not. */}
              <tr class="sizer" aria-hidden="true">
                {drawCells(layout.map((column) => column.widest))}
              </tr>
            </>
          )}
        </tbody>
        {table.footer.length > 0 && (
          <tfoot>
            <tr>{drawCells(table.footer)}</tr>
          </tfoot>
        )}
        {printsKey && table.footer.length === 0 && <Key columns={table.columns} />}
      </table>
    </div>
  );
}
