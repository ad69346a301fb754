// Who sits on which board of a team's match.
import type { Board, Entered, Game, Member } from "./games";

export const sides = ["home", "away"] as const;
export type Side = (typeof sides)[number];

export function teamOn({ white, black }: Game, side: Side): string | undefined {
  return side === "home" ? white : black;
}

export function membersOf({ players }: Entered, match: Game, side: Side): readonly Member[] {
  return players.find(({ id }) => id === teamOn(match, side))?.members ?? [];
}

/** The boards as they were entered. Until then, each team sits in the order of its list. */
export function lineUpOf(entered: Entered, match: Game): Board[] {
  const [home, away] = sides.map((side) => (match.boards ? [] : membersOf(entered, match, side)));
  return Array.from(
    { length: entered.boards ?? 0 },
    (_, at) => match.boards?.[at] ?? { home: home?.[at]?.id, away: away?.[at]?.id, result: null },
  );
}

/** Nobody plays on two boards, so a player who is on another one changes places. */
export function withSeated(
  boards: readonly Board[],
  side: Side,
  index: number,
  id: string | undefined,
): Board[] {
  return boards.map((board, at) => {
    if (at === index) return { ...board, [side]: id };
    return id && board[side] === id ? { ...board, [side]: boards[index]?.[side] } : board;
  });
}

export function withMembers(entered: Entered, team: string, members: readonly Member[]): Entered {
  const players = entered.players.map((other) =>
    other.id === team ? { ...other, members } : other,
  );
  return { ...entered, players };
}

export function hasPlayed({ games }: Entered, { id }: Member): boolean {
  return games.some(({ boards }) => boards?.some(({ home, away }) => id === home || id === away));
}
