// Made-up Swiss events: paired by score, with results by rating, and byes but no forfeits.
import { Random, numbers } from "./random";

export type Score = 0 | 0.5 | 1;

export interface Game {
  white: number;
  black: number;
  /** White's; undefined while the game is pending. */
  score?: Score;
}

export interface Round {
  games: Game[];
  byes: number[];
  halfByes: number[];
}

export interface Event {
  players: number;
  rounds: Round[];
}

export function ratingOf(player: number, players: number): number {
  return Math.round(2600 - (1200 * player) / players);
}

export function makeEvent(players: number, rounds: number, lastPending = false): Event {
  const random = new Random(20260301);
  const points = new Map(numbers(players).map((player) => [player, 0]));
  const met = new Set<string>();
  const award = (player: number, score: number): void => {
    points.set(player, (points.get(player) ?? 0) + score);
  };
  const play = (white: number, black: number): Score => {
    const lead = ratingOf(white, players) - ratingOf(black, players);
    const score = random.next() < 0.3 ? 0.5 : random.next() < 1 / (1 + 10 ** (-lead / 400)) ? 1 : 0;
    award(white, score);
    award(black, 1 - score);
    return score;
  };

  const makeRound = (number: number): Round => {
    const halfByes = numbers(players).filter(() => number < rounds && random.next() < 0.02);
    const away = new Set(halfByes);
    const waiting = [...points]
      .filter(([player]) => !away.has(player))
      .map(([player, score]) => ({ player, order: score + random.next() * 0.4 }))
      .sort((a, b) => a.order - b.order)
      .map(({ player }) => player);
    const games: Game[] = [];
    while (waiting.length > 1) {
      const [white = 0] = waiting.splice(-1);
      let at = waiting.length - 1;
      while (at > 0 && met.has([white, waiting[at]].sort().join())) at--;
      const [black = 0] = waiting.splice(at, 1);
      met.add([white, black].sort().join());
      games.push(
        lastPending && number === rounds
          ? { white, black }
          : { white, black, score: play(white, black) },
      );
    }
    for (const player of halfByes) award(player, 0.5);
    for (const player of waiting) award(player, 1);
    return { games, byes: waiting, halfByes };
  };
  return { players, rounds: numbers(rounds).map(makeRound) };
}
