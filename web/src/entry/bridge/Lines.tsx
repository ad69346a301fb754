import type { TravellerLine } from "topboard";
import { classes } from "../../ui/classes";
import type { Entry, Row } from "./results";

interface Props {
  rows: readonly Row[];
  results: readonly Entry[];
  chosen: Row | undefined;
  onPick: (row: Row) => void;
  /** What the library makes of the result with this place in the list. */
  lineOf: (index: number) => TravellerLine | undefined;
  doubtsOf: (index: number) => string[];
  unit: string;
}

const pointsText = (points: number | null | undefined) =>
  points?.toLocaleString("en", { maximumFractionDigits: 2 });

/** The traveller so far, in the order of entry, with each slip on its row. */
export function Lines({ rows, results, chosen, onPick, lineOf, doubtsOf, unit }: Props) {
  if (rows.length === 0) return null;
  return (
    <ul class="entry-lines" aria-label="Traveller">
      <li class="headings" aria-hidden="true">
        {["N-S", "E-W", "Contract", "N-S score", unit].map((heading) => (
          <span key={heading}>{heading}</span>
        ))}
      </li>
      {rows.map((row, at) => {
        const entry = row.index === undefined ? undefined : results[row.index];
        const line = row.index === undefined ? undefined : lineOf(row.index);
        const doubts = row.index === undefined ? [] : doubtsOf(row.index);
        const points = [line?.ns_points, line?.ew_points].map(pointsText);
        return (
          <li key={at} class={classes(!entry && "waiting", doubts.length > 0 && "doubted")}>
            <button type="button" aria-pressed={row === chosen} onClick={() => onPick(row)}>
              <span>{row.ns}</span>
              <span>{row.ew}</span>
              <span>{entry ? (line?.contract ?? entry.contract) : "To enter"}</span>
              <b>{line?.score ?? entry?.score}</b>
              <span>{points[0] && points.join(" – ")}</span>
            </button>
            {doubts.map((doubt) => (
              <p key={doubt} class="doubt">
                {doubt}
              </p>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
