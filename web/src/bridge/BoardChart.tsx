import type { ScorecardLine } from "topboard";
import { classes } from "../ui/classes";
import { useWidth } from "../ui/useWidth";

interface Props {
  boards: readonly ScorecardLine[];
  imps: boolean;
  chosen: number;
  /** Left out where there are no travellers to show. */
  onPick: ((index: number) => void) | undefined;
}

const [left, top, plot] = [34, 8, 150];

/** A bar for each board, up or down from average, and the percentage so far as a line. */
export function BoardChart({ boards, imps, chosen, onPick }: Props) {
  const [ref, width] = useWidth();
  const middle = imps ? 0 : 50;
  const valueOf = (board: ScorecardLine) => (imps ? board.points : board.percent) ?? middle;
  const reach = imps ? Math.ceil(Math.max(1, ...boards.map((b) => Math.abs(valueOf(b))))) : 50;
  const step = (width - left) / boards.length;
  const x = (index: number) => left + (index + 0.5) * step;
  const y = (value: number) => top + (plot / 2) * (1 - (value - middle) / reach);
  const bar = Math.max(1, Math.min(22, step * 0.7));
  const labelEvery = Math.ceil(22 / step);

  return (
    <figure>
      <div ref={ref} class={classes("chart", onPick && "tappable")}>
        <svg
          viewBox={`0 0 ${width} ${top + plot + 22}`}
          role="img"
          aria-label="The result on each board. The scorecard below has the figures."
          onClick={(event) => {
            const at =
              (event.clientX - event.currentTarget.getBoundingClientRect().left - left) / step;
            onPick?.(Math.max(0, Math.min(boards.length - 1, Math.floor(at))));
          }}
        >
          {chosen >= 0 && (
            <rect
              class="chosen"
              x={x(chosen) - step / 2}
              y={0}
              width={step}
              height={top + plot + 5}
              rx={3}
            />
          )}
          {[middle - reach, middle, middle + reach].map((value) => (
            <g key={value}>
              <path
                class={value === middle ? "mark" : "grid"}
                d={`M${left} ${y(value)}H${width}`}
              />
              <text class="end" x={left - 6} y={y(value) + 4}>
                {value === 50 && !imps ? "50%" : value}
              </text>
            </g>
          ))}
          {boards.map((board, index) => (
            <g key={index}>
              <rect
                class={classes(
                  valueOf(board) < middle ? "loss" : "gain",
                  board.changed && "changed",
                )}
                x={x(index) - bar / 2}
                y={Math.min(y(middle) - 1, y(valueOf(board)))}
                width={bar}
                height={Math.max(2, Math.abs(y(valueOf(board)) - y(middle)) + 1)}
                rx={2}
              />
              {index % labelEvery === 0 && (
                <text x={x(index)} y={top + plot + 18}>
                  {board.board}
                </text>
              )}
            </g>
          ))}
          {!imps && (
            <polyline
              class="line"
              points={boards
                .map((b, index) => `${x(index)},${y(b.running_percent ?? middle)}`)
                .join(" ")}
            />
          )}
        </svg>
      </div>
      <figcaption class="legend">
        <span>Above average</span>
        <span class="loss">Below</span>
        {!imps && <span class="line">So far</span>}
        {onPick && <i class="no-print">Tap a board for its traveller.</i>}
      </figcaption>
    </figure>
  );
}
