import type { CalcSide, SwissCalcAnswer } from "topboard";
import { classes } from "../ui/classes";
import { halves } from "../ui/words";

function described({ rounds }: CalcSide): string {
  const parts = rounds.map(
    ({ round, value, dummy, cut }) =>
      `round ${round}: ${halves(value)}${dummy ? ", a dummy" : ""}${cut ? ", cut" : ""}`,
  );
  return parts.join("; ");
}

/** A bar for what each round adds, with the rival's beside the player's on the same scale. */
export function Contributions({ answer }: { answer: SwissCalcAnswer }) {
  const sides = answer.rival ? [answer, answer.rival] : [answer];
  const most = Math.max(1, ...sides.flatMap((side) => side.rounds.map(({ value }) => value)));
  return (
    <>
      <div class="contributions">
        {sides.map((side, index) => (
          <figure key={index} style={{ "--rounds": side.rounds.length }}>
            {answer.rival && (
              <figcaption class="spread">
                {index === 0 ? "You" : "Rival"} <b>{halves(side.value)}</b>
              </figcaption>
            )}
            <div class="bars" role="img" aria-label={described(side)}>
              {side.rounds.map(({ round, value, dummy, cut }) => (
                <div key={round} class={classes(dummy && "dummy", cut && "cut")}>
                  <b>{halves(value)}</b>
                  <i style={{ "--share": value / most }} />
                  {round}
                </div>
              ))}
            </div>
          </figure>
        ))}
      </div>
      <p class="legend" aria-hidden="true">
        <span>Opponent</span>
        <span class="dummy">Dummy, if unplayed</span>
        <span class="cut">Cut</span>
      </p>
    </>
  );
}
