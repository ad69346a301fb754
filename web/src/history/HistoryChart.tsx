import type { Trend } from "topboard";
import { useWidth } from "../ui/useWidth";
import type { Session } from "./log";

const [left, top, plot, inset] = [36, 8, 200, 10];
const dayName = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** Each session's percentage against its date, or in order where none has a date. */
export function HistoryChart({
  sessions,
  trend,
}: {
  sessions: readonly Session[];
  trend: Trend | null;
}) {
  const [ref, width] = useWidth();
  const dated = sessions.some(({ date }) => date);
  const points = sessions
    .map((session, index) => ({ ...session, at: dated ? Date.parse(session.date ?? "") : index }))
    .filter(({ at }) => !Number.isNaN(at));
  const [first, last] = [points[0]?.at ?? 0, points.at(-1)?.at ?? 0];
  const low = Math.floor(points.reduce((least, p) => Math.min(least, p.percent), 45) / 5) * 5;
  const high = Math.ceil(points.reduce((most, p) => Math.max(most, p.percent), 55) / 5) * 5;
  const x = (at: number) =>
    left +
    inset +
    (width - left - 2 * inset) * (last > first ? (at - first) / (last - first) : 0.5);
  const y = (percent: number) => top + (plot * (high - percent)) / (high - low);
  const levels = Array.from({ length: (high - low) / 5 + 1 }, (_, index) => low + 5 * index);
  const radius = Math.max(2, Math.min(5, width / points.length / 3));

  return (
    <figure>
      <div ref={ref} class="chart">
        <svg
          viewBox={`0 0 ${width} ${top + plot + 24}`}
          role="img"
          aria-label="The percentage in each session. The figures are listed below."
        >
          {levels
            .filter((level) => high - low <= 35 || level % 10 === 0)
            .map((level) => (
              <g key={level}>
                <path class={level === 50 ? "mark" : "grid"} d={`M${left} ${y(level)}H${width}`} />
                <text class="end" x={left - 6} y={y(level) + 4}>
                  {level === 50 ? "50%" : level}
                </text>
              </g>
            ))}
          {trend && (
            <path
              class="trend"
              d={`M${x(Date.parse(trend.from))} ${y(trend.from_percent)}L${x(Date.parse(trend.to))} ${y(trend.to_percent)}`}
            />
          )}
          {points.map(({ at, percent }, index) => (
            <circle
              key={index}
              class={percent < 50 ? "loss" : "gain"}
              cx={x(at)}
              cy={y(percent)}
              r={radius}
            />
          ))}
          {dated && (
            <text
              class={last > first ? "start" : undefined}
              x={last > first ? left : x(first)}
              y={top + plot + 20}
            >
              {dayName.format(first)}
            </text>
          )}
          {dated && last > first && (
            <text class="end" x={width} y={top + plot + 20}>
              {dayName.format(last)}
            </text>
          )}
        </svg>
      </div>
      <figcaption class="legend">
        <span>50 % or more</span>
        <span class="loss">Under 50 %</span>
        {trend && <span class="trend">Trend</span>}
      </figcaption>
    </figure>
  );
}
