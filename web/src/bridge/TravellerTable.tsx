import { useMemo } from "preact/hooks";
import type { Document, TableBlock, TravellerLine } from "topboard";
import { textOf, withFirst } from "../library/document";
import { Button } from "../ui/Button";
import { Table } from "../ui/Table";
import "./bridge.css";
import { Changed } from "./Changed";
import { useRuling } from "./RulingSheet";

/** The heading and table of the nth traveller: each session with that board number has one. */
export function travellerIn({ blocks }: Document, nth: number) {
  const headings = blocks
    .filter((block) => block.type === "heading")
    .filter(({ id }) => id === "traveller-heading");
  const tables = blocks
    .filter((block) => block.type === "table")
    .filter(({ id }) => id === "traveller");
  const [heading, table] = [headings[nth], tables[nth]];
  return heading && table && { heading: heading.text, table };
}

interface StepperProps {
  title: string;
  onPrevious: (() => void) | undefined;
  onNext: (() => void) | undefined;
}

export function BoardStepper({ title, onPrevious, onNext }: StepperProps) {
  return (
    <header class="spread board-stepper">
      <h3 aria-live="polite">{title}</h3>
      <div class="cluster">
        <Button
          icon="left"
          kind="quiet"
          label="Previous board"
          disabled={!onPrevious}
          onClick={() => onPrevious?.()}
        />
        <Button
          icon="right"
          kind="quiet"
          label="Next board"
          disabled={!onNext}
          onClick={() => onNext?.()}
        />
      </div>
    </header>
  );
}

const firstColumns = ["ns", "ew", "contract", "score", "ns_points", "ew_points"];

/** A phone has no room for an empty column, nor for remarks that marks and colours already make. */
function trimmed(given: TableBlock, lines: readonly TravellerLine[]): TableBlock {
  const table = withFirst(given, firstColumns);
  const remarkable = lines.some(({ version, tables }) => version > 1 || tables > 1);
  const used = (_: unknown, column: number) =>
    table.columns[column]?.id === "remarks"
      ? remarkable
      : table.rows.some((row) => textOf(row[column]));
  return {
    ...table,
    columns: table.columns.filter(used),
    rows: table.rows.map((row) => row.filter(used)),
  };
}

interface Props {
  table: TableBlock;
  label: string;
  /** The same lines as the table's rows. */
  lines: readonly TravellerLine[];
  session: number;
  board: number;
}

/** Every table's result on one board. Tapping a line opens its rulings. */
export function TravellerTable({ table: given, label, lines, session, board }: Props) {
  const table = useMemo(() => trimmed(given, lines), [given, lines]);
  const [, setRuling] = useRuling();
  const open = (target: string) => {
    const line = lines[table.keys.indexOf(target)];
    if (line) setRuling({ target, session, board, ns: line.ns, ew: line.ew });
  };
  return (
    <Table
      {...{ table, label }}
      nameColumn={0}
      onPick={open}
      chosen={table.keys[lines.findIndex(({ own }) => own)]}
      dress={(content, row, column) =>
        table.columns[column]?.id === "score" ? (
          <Changed by={lines[row]?.changed}>{content}</Changed>
        ) : (
          content
        )
      }
    />
  );
}
