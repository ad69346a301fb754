import type { Standing } from "topboard";
import type { Opened } from "../results/useOpened";
import { guardAgainstDoubleTap } from "../state/tapGuard";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { withCorrections } from "./corrections";

/** One cell of the crosstable. */
export interface Side {
  number: number;
  round: number;
}

interface Props {
  opened: Opened;
  players: readonly Standing[];
  side: Side;
  /** Goes to the same game in the opponent's row. */
  onFollow: (side: Side) => void;
  onClose: () => void;
}

// Each result is given as `correct` takes it, and with what the players' cells then say.

function resultsBetween(first: string, second: string) {
  return [
    { value: "1-0", cells: "win loss", label: `${first} won` },
    { value: "draw", cells: "draw draw", label: "Draw" },
    { value: "0-1", cells: "loss win", label: `${second} won` },
    { value: "+-", cells: "forfeit-win forfeit-loss", label: `${first} won by forfeit` },
    { value: "-+", cells: "forfeit-loss forfeit-win", label: `${second} won by forfeit` },
    { value: "--", cells: "forfeit-loss forfeit-loss", label: "Both forfeited" },
  ];
}

const resultsAlone = [
  { value: "bye", cells: "bye", label: "Pairing bye" },
  { value: "full-bye", cells: "full-bye", label: "Full-point bye" },
  { value: "half-bye", cells: "half-bye", label: "Half-point bye" },
  { value: "zero-bye", cells: "zero-bye", label: "Zero-point bye" },
  { value: "absent", cells: "absent", label: "Absent" },
];

/** A game, or a round with no opponent, whose result can be corrected. */
export function GameSheet({ opened, players, side: { number, round }, onFollow, onClose }: Props) {
  const pairingOf = (player: Standing | undefined) => player?.rounds?.[round - 1];
  const player = players.find((other) => other.number === number);
  if (!player) return null;
  const opponent = players.find((other) => other.number === pairingOf(player)?.opponent);
  const both = opponent ? [player, opponent] : [player];
  const sides = pairingOf(player)?.colour === "black" ? both.toReversed() : both;
  const [first = "", second] = sides.map(({ name }) => name);
  const results = second === undefined ? resultsAlone : resultsBetween(first, second);
  const standing = sides.map((each) => pairingOf(each)?.result).join(" ");

  const correct = (result: string) => {
    const correction = `${round}:${sides.map((each) => each.number).join("-")}=${result}`;
    opened.updateWithUndo(`Corrected round ${round}`, {
      changes: withCorrections(opened.changes, [correction]),
    });
  };
  const closeAnd = (act?: () => void) => () => {
    guardAgainstDoubleTap();
    onClose();
    act?.();
  };

  return (
    <Sheet
      short
      title={`Round ${round}: ${first}${second === undefined ? "" : ` against ${second}`}`}
      onClose={onClose}
    >
      {opened.event.entered ? (
        <Button onClick={closeAnd(() => opened.setView({ tab: "enter" }))}>
          Change the entered results
        </Button>
      ) : (
        <div class="field" role="group" aria-label="Result">
          <span class="label">Tap the right result. The file itself is not altered.</span>
          <div class="results-to-pick">
            {results.map(({ value, cells, label }) => (
              <Button
                key={value}
                pressed={cells === standing}
                onClick={closeAnd(cells === standing ? undefined : () => correct(value))}
              >
                {label}
              </Button>
            ))}
          </div>
        </div>
      )}
      {opponent && (
        <Button kind="quiet" onClick={closeAnd(() => onFollow({ number: opponent.number, round }))}>
          Go to the row of {opponent.name}
        </Button>
      )}
    </Sheet>
  );
}
