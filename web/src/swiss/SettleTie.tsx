import { useState } from "preact/hooks";
import type { Standing, SwissRankAnswer } from "topboard";
import type { Opened } from "../results/useOpened";
import { Button } from "../ui/Button";
import { Fold } from "../ui/Fold";
import { Segments } from "../ui/Segments";
import { halves } from "../ui/words";
import { withOrder } from "./corrections";

interface Props {
  opened: Opened;
  player: Standing;
  players: readonly Standing[];
  words: SwissRankAnswer["words"];
}

const ways = [
  { value: "play_off", label: "Play-off" },
  { value: "lots", label: "Lots" },
];

/** Takes the order of a play-off among those level on points, or of lots among those who share a place. */
export function SettleTie({ opened, player, players, words }: Props) {
  const [wanted, setWay] = useState("play_off");
  const [order, setOrder] = useState<readonly number[]>([]);
  const level = players.filter(({ points }) => points === player.points);
  const sharing = level.filter(({ rank }) => rank === player.rank);
  if (level.length < 2) return null;

  const way = sharing.length > 1 ? wanted : "play_off";
  const candidates = way === "lots" ? sharing : level;
  const left = candidates.filter(({ number }) => !order.includes(number));
  // The last of them needs no tap.
  const entered = left.length === 1 ? [...order, ...left.map(({ number }) => number)] : order;
  const save = () => {
    const { changes } = opened;
    opened.updateWithUndo(way === "lots" ? "Entered the lots" : "Entered the play-off", {
      changes: { ...changes, [way]: withOrder(changes[way] ?? [], entered) },
    });
    setOrder([]);
  };

  return (
    <div class="settle-tie no-print">
      <Fold
        title="Enter a play-off or lots"
        gist={`${level.length} are level on ${halves(player.points)}`}
      >
        {sharing.length > 1 && (
          <Segments
            label="Settled by"
            value={way}
            options={ways}
            onChange={(next) => {
              setWay(next);
              setOrder([]);
            }}
          />
        )}
        <p class="hint">
          {way === "lots"
            ? "Lots come after the tie-breaks."
            : "A play-off comes before the tie-breaks."}{" "}
          Tap those who took part, the best first.
          {sharing.length < 2 && ` Lots are only for ${words.players} who share a place.`}
        </p>
        <div class="cluster" role="group" aria-label="Order">
          {candidates.map(({ number, name }) => (
            <Button
              key={number}
              pressed={entered.includes(number)}
              onClick={() => setOrder(order.includes(number) ? order : [...order, number])}
            >
              {entered.includes(number) && `${entered.indexOf(number) + 1}. `}
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
        <div class="cluster">
          <Button kind="primary" disabled={entered.length < 2} onClick={save}>
            Use this order
          </Button>
          <Button kind="quiet" disabled={order.length === 0} onClick={() => setOrder([])}>
            Start again
          </Button>
        </div>
      </Fold>
    </div>
  );
}
