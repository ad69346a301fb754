import type { Band } from "topboard";
import { useWidth } from "../ui/useWidth";

interface Props {
  bands: readonly Band[];
  percent: number;
  target: number | null;
}

/** A percentage on the scale of bands, with the 50 % mark and the target. */
export function BandScale({ bands, percent, target }: Props) {
  const [ref, width] = useWidth();
  const low = Math.min(40, percent - 1, (target ?? 50) - 1);
  const high = Math.max(65, percent + 1, (target ?? 50) + 1);
  const x = (value: number) =>
    ((Math.min(high, Math.max(low, value)) - low) / (high - low)) * width;
  const within = (value: number, half: number) => Math.min(width - half, Math.max(half, x(value)));
  const roomy = x(50) - x(45) > 50;
  const band = bands.findLast(({ from }) => from <= percent) ?? bands[0];
  const aim = target === null ? "" : ` The target is ${target} %.`;

  return (
    <div ref={ref} class="chart">
      <svg
        viewBox={`0 0 ${width} 96`}
        role="img"
        aria-label={`Your band is ${band?.name ?? ""}.${aim}`}
      >
        {bands.map(({ name, from, to }, index) => (
          <g key={name}>
            <rect
              class={`band band-${index}`}
              x={x(from) + 1}
              y={28}
              width={Math.max(0, x(to) - x(from) - 2)}
              height={14}
              rx={3}
            />
            {index > 0 && (roomy || from % 10 === 0) && (
              <text x={x(from)} y={60} class={from === 50 ? "strong" : undefined}>
                {from === 50 ? "50 %" : from}
              </text>
            )}
            {(roomy || name === band?.name) &&
              (width > 560 && roomy ? [name] : name.split(" ")).map((word, line) => (
                <text
                  key={word}
                  class={name === band?.name ? "strong" : undefined}
                  x={(x(from) + x(to)) / 2}
                  y={77 + 14 * line}
                >
                  {word}
                </text>
              ))}
          </g>
        ))}
        <path class="mark" d={`M${x(50)} 24v23`} />
        {target !== null && (
          <>
            <path class="target" d={`M${x(target)} 17v29`} />
            <text class="aim" x={within(target, 44)} y={11}>
              Target {target} %
            </text>
          </>
        )}
        <circle class="pin" cx={within(percent, 10)} cy={35} r={9} />
      </svg>
    </div>
  );
}
