import type { ComponentChildren } from "preact";
import type { SwissRankAnswer } from "topboard";
import type { Asked } from "../library/useReply";
import { MoveBadge, type Moves } from "../results/moves";
import { classes } from "../ui/classes";
import { Current } from "../ui/Current";
import { halves } from "../ui/words";

interface Props {
  asked: Asked<SwissRankAnswer>;
  moves: Moves | undefined;
  who: string;
  onPick: (number: string) => void;
  /** The answer in a sentence. */
  children: ComponentChildren;
}

const shown = 12;

/** The answer, the head of the standings and the chosen player, kept in view while results are tried. */
export function Leaders({ asked, moves, who, onPick, children }: Props) {
  return (
    <div class="leaders">
      {children}
      <Current asked={asked}>
        {({ answer }) => (
          <ol aria-label="Standings with these results">
            {answer.standings.map(({ number, name, rank, points }, index) => {
              const key = String(number);
              if (index >= shown && key !== who) return null;
              return (
                <li key={key} class={classes(key === who && "own")}>
                  <button type="button" onClick={() => onPick(key)}>
                    <small>{rank}</small>
                    <span>{name}</span>
                    <MoveBadge gain={moves?.get(key)?.gain} />
                    <b>{halves(points)}</b>
                  </button>
                </li>
              );
            })}
          </ol>
        )}
      </Current>
    </div>
  );
}
