// Lines figures up on their units: 13, 13½ and 9.25 in one column.
import type { Cell, TableBlock } from "topboard";
import { textOf } from "../library/document";

export interface ColumnLayout {
  widest: string;
  /** The longest text after the units of any figure. */
  tail: string;
}

const figure = /^([+−-]?\d*)([½¼¾=]|\.\d+)?$/;

// Hebrew, Arabic and the like, and the marks that turn text round. Such a cell is set apart, so that
// the badges and figures beside it keep their order.
const rightToLeft = /[\u0590-\u08FF\u200F\u202B\u202E\u2067\uFB1D-\uFEFC]/;

function longer(a: string, b: string): string {
  return b.length > a.length ? b : a;
}

export function layOut({ columns, rows, footer }: TableBlock): ColumnLayout[] {
  return columns.map(({ align }, index) => {
    const texts = [...rows, footer].map((row) => textOf(row[index]));
    const tails = align === "right" ? texts.map((text) => figure.exec(text)?.[2] ?? "") : [];
    return { widest: texts.reduce(longer, ""), tail: tails.reduce(longer, "") };
  });
}

/** The figure, then as much room as brings its units into line with the rest of the column's. */
export function cellContent(cell: Cell, layout: ColumnLayout | undefined) {
  const text = textOf(cell);
  const parts = layout?.tail && text ? figure.exec(text) : null;
  const room = parts && layout?.tail.slice(parts[2]?.length ?? 0);
  const own = rightToLeft.test(text) ? <bdi>{text}</bdi> : text;
  const marked = typeof cell === "object" && text ? <span>{own}</span> : own;
  if (!room) return marked;
  return (
    <>
      {marked}
      <i class="room" data-room={room} />
    </>
  );
}

/** A short heading stands over the units, since at the column's edge it would miss whole numbers. */
export function headingContent(heading: string, layout: ColumnLayout | undefined) {
  const fits = layout?.tail && heading.length + layout.tail.length <= layout.widest.length + 1;
  return (
    <>
      {heading}
      {fits && <i class="room" data-room={layout.tail} />}
    </>
  );
}
