// What is being played: chess, another game, or chess in teams. The screens take their words from it.
import type { GameEntry, SwissTiebreaksAnswer } from "topboard";
import type { Settings } from "../results/openEvent";

interface PlayWords {
  /** Who has a row in the standings. */
  player: "player" | "team";
  /** What two of those play in a round. */
  match: string;
  matches: string;
  /** The sides, in the order in which a result is written. */
  first: string;
  second: string;
}

export interface Play {
  /** Undefined for chess. */
  game?: GameEntry;
  /** Those of one match, in a team event alone. It is 0 where the file has no game points. */
  boards?: number;
  /** Those that two chess players play in a round, where that is more than one. */
  matchGames?: number;
  words: PlayWords;
}

export const chess: Play = {
  words: {
    player: "player",
    match: "game",
    matches: "games",
    first: "White",
    second: "Black",
  },
};

const teamWords: PlayWords = {
  player: "team",
  match: "match",
  matches: "matches",
  first: "Home",
  second: "Away",
};

const chessMatchWords: PlayWords = {
  ...teamWords,
  player: "player",
  first: "Player 1",
  second: "Player 2",
};

export function gameNamed({ games }: SwissTiebreaksAnswer, rules: string | undefined) {
  return games.find(({ name }) => name === rules);
}

export function playOf(game: GameEntry | undefined, boards?: number, matchGames = 1): Play {
  if (boards !== undefined) return { boards, words: teamWords };
  if (game) return { game, words: { ...game.words, player: "player" } };
  return matchGames > 1 ? { matchGames, words: chessMatchWords } : chess;
}

/** Only who won matters, since no tie-break of this game counts the games of a match. */
export function countsWinnerAlone({ numbers, tiebreaks }: GameEntry): boolean {
  return numbers === "games" && !tiebreaks.includes("GW");
}

/** Chooses a game, and takes away the settings that were made for another one. */
export function settingsOfGame(rules: string): Settings {
  return { rules, tiebreaks: "", scoring: "", no_cut_exception: "", setting: [], assume: [] };
}
