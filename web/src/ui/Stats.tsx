export interface Stat {
  label: string;
  value: string;
  tone?: "good" | "bad";
}

/** A few figures in a row. */
export function Stats({ stats }: { stats: readonly Stat[] }) {
  return (
    <dl class="stats">
      {stats.map(({ label, value, tone }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class={tone}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
