import type { Standing } from "topboard";
import type { Opened } from "../results/useOpened";
import { guardAgainstDoubleTap } from "../state/tapGuard";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { withCorrections } from "./corrections";
import { BoardResults, RightResult } from "./RightResult";
import type { Play } from "./play";

/** One cell of the crosstable. */
export interface Side {
  number: number;
  round: number;
}

interface Props {
  opened: Opened;
  players: readonly Standing[];
  side: Side;
  play: Play;
  looksAtPlayers: boolean;
  /** Goes to the same game in the opponent's row. */
  onFollow: (side: Side) => void;
  onClose: () => void;
}

/** A game or a match, or a round with no opponent, whose result can be corrected. */
export function GameSheet(props: Props) {
  const { opened, players, side, play, looksAtPlayers, onFollow, onClose } = props;
  const { number, round } = side;
  const pairingOf = (player: Standing | undefined) => player?.rounds?.[round - 1];
  const player = players.find((other) => other.number === number);
  if (!player) return null;
  const opponent = players.find((other) => other.number === pairingOf(player)?.opponent);
  const both = opponent ? [player, opponent] : [player];
  const sides = pairingOf(player)?.colour === "black" ? both.toReversed() : both;
  const names = sides.map(({ name }) => name);
  const pairings = sides.flatMap((each) => pairingOf(each) ?? []);
  const boards = pairings[0]?.boards ?? [];

  const correct = (result: string, board?: number) => {
    const game = [round, sides.map((each) => each.number).join("-"), ...(board ? [board] : [])];
    opened.updateWithUndo(`Corrected round ${round}${board ? `, board ${board}` : ""}`, {
      changes: withCorrections(opened.changes, [`${game.join(":")}=${result}`]),
    });
  };
  const closeAnd = (act: () => void) => {
    guardAgainstDoubleTap();
    onClose();
    act();
  };

  return (
    <Sheet
      short={boards.length === 0}
      title={`Round ${round}: ${names.join(" against ")}`}
      onClose={onClose}
    >
      {opened.event.entered ? (
        <Button onClick={() => closeAnd(() => opened.setView({ tab: "enter" }))}>
          Change the entered results
        </Button>
      ) : looksAtPlayers ? (
        <Button onClick={() => closeAnd(() => opened.setView({ players: "" }))}>
          Correct it in the teams' crosstable
        </Button>
      ) : (
        <>
          {opponent && boards.length > 0 && (
            <BoardResults
              {...{ boards, names }}
              onChoose={(result, board) => closeAnd(() => correct(result, board))}
            />
          )}
          <RightResult
            {...{ names, pairings, play }}
            onChoose={(result) => closeAnd(() => result && correct(result))}
          />
        </>
      )}
      {opponent && (
        <Button
          kind="quiet"
          onClick={() => closeAnd(() => onFollow({ number: opponent.number, round }))}
        >
          Go to the row of {opponent.name}
        </Button>
      )}
    </Sheet>
  );
}
