import { useWidth } from "../ui/useWidth";

interface Props {
  finishes: readonly { rank: number; chance: number }[];
  top: number;
}

const [head, plot] = [18, 110];

function percent(chance: number): string {
  if (chance < 0.005) return "<1%";
  return chance > 0.995 && chance < 1 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** The chance of each finishing place. */
export function FinishChart({ finishes, top }: Props) {
  const [ref, width] = useWidth();
  const first = finishes[0]?.rank ?? 1;
  const places = (finishes.at(-1)?.rank ?? 1) - first + 1;
  const step = Math.min(120, width / places);
  const x = (rank: number) => (width - step * places) / 2 + (rank - first + 0.5) * step;
  const most = finishes.reduce((highest, { chance }) => Math.max(highest, chance), 0);
  const heightOf = (chance: number) => Math.max(1.5, (plot * chance) / most);
  const labelEvery = Math.ceil(26 / step);
  const likeliest = finishes.find(({ chance }) => chance === most);
  const spoken = finishes.map(({ rank, chance }) => `place ${rank}: ${percent(chance)}`).join(", ");

  return (
    <figure>
      <div ref={ref} class="chart">
        <svg
          viewBox={`0 0 ${width} ${head + plot + 20}`}
          role="img"
          aria-label={`The chance of each place. ${spoken}`}
        >
          <path class="grid" d={`M0 ${head + plot + 0.5}H${width}`} />
          {finishes.map(({ rank, chance }) => (
            <g key={rank}>
              <rect
                class={rank <= top ? "gain" : "rest"}
                x={x(rank) - step * 0.4}
                y={head + plot - heightOf(chance)}
                width={step * 0.8}
                height={heightOf(chance)}
                rx={Math.min(3, step / 5)}
              />
              {(step >= 30 || rank === likeliest?.rank) && (
                <text class="strong" x={x(rank)} y={head + plot - heightOf(chance) - 5}>
                  {percent(chance)}
                </text>
              )}
            </g>
          ))}
          {Array.from(
            { length: Math.ceil(places / labelEvery) },
            (_, index) => first + index * labelEvery,
          ).map((rank) => (
            <text key={rank} x={x(rank)} y={head + plot + 16}>
              {rank}
            </text>
          ))}
        </svg>
      </div>
      <figcaption class="legend">
        <i>Chance of each place</i>
        <span>Top {top}</span>
        <span class="rest">Lower</span>
      </figcaption>
    </figure>
  );
}
