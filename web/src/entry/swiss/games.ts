// The games of an event that is entered by hand, and the edits that keep them consistent.
import type { SwissEntered, TeamsEntered } from "../../results/openEvent";

export type Member = TeamsEntered["players"][number];
export type Board = NonNullable<TeamsEntered["matches"][number]["boards"]>[number];

/** A player, or a team with its own players. */
export type Player = SwissEntered["players"][number] & { members?: readonly Member[] };

/** A game, or a match. A match whose boards give its score has no result of its own. */
export type Game = Omit<SwissEntered["games"][number], "result"> & {
  result?: string | null;
  boards?: readonly Board[];
};

/** The one form in which the screens edit both individuals and teams. */
export interface Entered {
  players: readonly Player[];
  games: readonly Game[];
  /** Those of one match, in a team event. */
  boards?: number;
  match_games?: number;
}

export function isPending({ result, boards }: Game): boolean {
  return !result && (boards?.some((board) => !board.result) ?? true);
}

export function involves({ white, black }: Game, id: string | undefined): boolean {
  return id !== undefined && (white === id || black === id);
}

export function gameOf({ games }: Entered, round: number, id: string | undefined) {
  return games.find((game) => game.round === round && involves(game, id));
}

export function lastRound({ games }: Entered): number {
  return games.reduce((last, { round }) => Math.max(last, round), 0);
}

function clash(a: Game, b: Game): boolean {
  return a.round === b.round && (involves(a, b.white) || involves(a, b.black));
}

/** Nobody has two games in a round, so this takes the place of any other that its players have. */
export function withGame(entered: Entered, game: Game): Entered {
  const place = entered.games.findIndex((other) => clash(other, game));
  const { games } = withoutGame(entered, game);
  return { ...entered, games: games.toSpliced(place < 0 ? games.length : place, 0, game) };
}

export function withoutGame(entered: Entered, game: Game): Entered {
  return { ...entered, games: entered.games.filter((other) => !clash(other, game)) };
}

/** Puts a game back, unless its players have since been removed or given other games. */
export function withGameBack(entered: Entered, game: Game): Entered {
  const ids = [game.white, game.black ?? game.white];
  if (!ids.every((id) => entered.players.some((player) => player.id === id)))
    throw new Error("One of its players has been removed, so the game cannot come back.");
  if (entered.games.some((other) => clash(other, game) && !samePlayers(other, game)))
    throw new Error("One of its players has another game in that round. Remove that one first.");
  return withGame(entered, game);
}

/** The other rounds in which these two were paired. */
export function otherMeetings({ games }: Entered, game: Game): number[] {
  return games
    .filter((other) => other.round !== game.round && samePlayers(other, game) && game.black)
    .map(({ round }) => round);
}

function samePlayers(a: Game, b: Game): boolean {
  return (
    (a.white === b.white && a.black === b.black) || (a.white === b.black && a.black === b.white)
  );
}
