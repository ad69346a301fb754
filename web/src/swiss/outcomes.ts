// The results that are offered as buttons, each in the notation that the library reads.
import { capitalised, halves } from "../ui/words";
import { countsWinnerAlone, type Play } from "./play";

export interface Outcome {
  /** Null is a game that is still being played. */
  result: string | null;
  label: string;
}

export const chessResults: readonly Outcome[] = [
  { result: "1-0", label: "1–0" },
  { result: "1/2-1/2", label: "½–½" },
  { result: "0-1", label: "0–1" },
];

/** The two or three numbers of a result that is written as "40-24" or "2-1-0". */
export function numbersIn(result: string | null | undefined): string[] | undefined {
  const [whole, ...numbers] = /^(-?[\d.]+)-(-?[\d.]+)(?:-(\d+))?$/.exec(result ?? "") ?? [];
  return whole ? numbers.filter(Boolean) : undefined;
}

/** As players write it: 2½–1½, and 2–1 where no game was drawn. */
export function scoreLabel(result: string): string {
  const numbers = numbersIn(result)?.filter((number, index) => index < 2 || number !== "0");
  return numbers?.map((number) => halves(Number(number)).replace("-", "−")).join("–") ?? result;
}

function scores(...results: string[]): Outcome[] {
  return results.map((result) => ({ result, label: scoreLabel(result) }));
}

// Each of these fills two rows of five with the list of other results. Wins are to the left.
const bestOfThree = scores(
  ...["2-0-0", "2-1-0", "1-1-0", "1-2-0", "0-2-0"],
  ...["1-0-0", "1-1-1", "0-0-3", "0-1-0"],
);
const oneOrTwoGames = scores(
  ...["2-0-0", "1-0-1", "1-1-0", "0-1-1", "0-2-0"],
  ...["1-0-0", "0-0-1", "0-0-2", "0-1-0"],
);

function matchScores(games: number): Outcome[] {
  const awayPoints = Array.from({ length: 2 * games + 1 }, (_, index) => index / 2);
  return scores(...awayPoints.map((away) => `${games - away}-${away}`));
}

export function drawIn({ game }: Play): string {
  return game?.has_handicaps ? "Jigo" : "Draw";
}

/** Empty where a result is always typed. */
export function usualResults(play: Play): readonly Outcome[] {
  const { game, words } = play;
  const chessGames = play.boards ?? play.matchGames;
  if (!game) return chessGames ? matchScores(chessGames) : chessResults;
  if (countsWinnerAlone(game))
    return [
      { result: "1-0", label: game.has_handicaps ? `${words.first} won` : "1–0" },
      { result: "1/2-1/2", label: drawIn(play) },
      { result: "0-1", label: game.has_handicaps ? `${words.second} won` : "0–1" },
    ];
  if (game.numbers === "scores") return [];
  return game.numbers === "games" ? bestOfThree : oneOrTwoGames;
}

/**
 * What the fields for a typed result are called. There are none where only the winner counts. A
 * chess round that `hasScore` was a match of several games.
 */
export function scoreFields(play: Play, first: string, second: string, hasScore = false): string[] {
  const { game, boards } = play;
  if (game ? countsWinnerAlone(game) : !boards && !hasScore) return [];
  const numbers = game?.words.numbers ?? "points";
  const both = [first, second].map((name) => `${capitalised(numbers)} of ${name}`);
  return game && game.numbers !== "scores" ? [...both, `Drawn ${numbers}`] : both;
}

export function forfeits(first: string, second: string): Outcome[] {
  return [
    { result: "+/-", label: `${first} wins by forfeit` },
    { result: "-/+", label: `${second} wins by forfeit` },
    { result: "-/-", label: "Neither came" },
  ];
}

export const stillPlaying: Outcome = { result: null, label: "Still playing" };
export const fullBye: Outcome = { result: "bye", label: "Bye" };
export const absence: Outcome = { result: "zero-bye", label: "Absent" };

export function byesOf({ game, boards }: Play): Outcome[] {
  const halfBye = { result: "half-bye", label: "½-point bye" };
  // A team's pairing bye is worth a draw, so a league that gives a win needs a button of its own.
  if (boards !== undefined)
    return [fullBye, { result: "full-bye", label: "Bye as a win" }, absence];
  return !game || game.has_handicaps ? [fullBye, halfBye, absence] : [fullBye, absence];
}
