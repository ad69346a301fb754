import type { RecordsCalcAnswer } from "topboard";
import { classes } from "../ui/classes";

/** A bar for what each opponent counts for, with the rival's beside the player's on one scale. */
export function Rates({ answer }: { answer: RecordsCalcAnswer }) {
  const sides = answer.rival ? [answer, answer.rival] : [answer];
  const most = Math.max(1, ...sides.flatMap(({ rounds }) => rounds.map(({ value }) => value ?? 0)));
  const figureOf = (value: number | null) =>
    value?.toLocaleString("en", { maximumSignificantDigits: 3 }) ?? "bye";
  return (
    <>
      <div class="contributions rates">
        {sides.map(({ rounds, value_text }, index) => (
          <figure key={index} style={{ "--rounds": rounds.length }}>
            {answer.rival && (
              <figcaption class="spread">
                {index === 0 ? "You" : "Rival"} <b>{value_text}</b>
              </figcaption>
            )}
            <div
              class="bars"
              role="img"
              aria-label={rounds.map((r) => `round ${r.round}: ${figureOf(r.value)}`).join("; ")}
            >
              {rounds.map(({ round, value, floored }) => (
                <div key={round} class={classes(floored && "dummy", value === null && "cut")}>
                  <b>{figureOf(value)}</b>
                  <i style={{ "--share": (value ?? 0) / most }} />
                  {round}
                </div>
              ))}
            </div>
          </figure>
        ))}
      </div>
      <p class="legend" aria-hidden="true">
        <span>Opponent</span>
        <span class="dummy">Raised to the floor</span>
        <span class="cut">Left out</span>
      </p>
    </>
  );
}
