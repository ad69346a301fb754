// A team event is entered as individuals are: its teams are the players, and its matches the games.
import type { SwissEntered, TeamsEntered } from "../../results/openEvent";
import type { Entered } from "./games";

export const usualBoards = 4;

export function enteredOf(saved: SwissEntered | TeamsEntered): Entered {
  if (!("teams" in saved)) return saved;
  const mostListed = Math.max(0, ...saved.matches.map(({ boards }) => boards?.length ?? 0));
  return {
    boards: saved.boards ?? (mostListed || usualBoards),
    players: saved.teams.map((team) => ({
      ...team,
      members: saved.players.filter((player) => player.team === team.id),
    })),
    games: saved.matches.map(({ home, away, ...match }) => ({
      ...match,
      white: home,
      black: away,
    })),
  };
}

/** The results in the saved event's form. */
export function savedOf(entered: Entered): SwissEntered | TeamsEntered {
  const { players, games, boards } = entered;
  if (boards === undefined)
    return { ...entered, games: games.map((game) => ({ ...game, result: game.result ?? null })) };
  return {
    boards,
    teams: players.map((team) => ({ ...team, members: undefined })),
    players: players.flatMap(({ members }) => members ?? []),
    matches: games.map(({ white, black, ...match }) => ({ ...match, home: white, away: black })),
  };
}
