// The keys of `swiss outlook` that the page uses.
import type { PendingGame, SwissOutlookAnswer } from "topboard";
import type { Play } from "./play";

export type Extreme = "best" | "worst";

/** Each example has a result for every game of `pending`, in that order. */
export type Prospect = Record<Extreme, number> & Record<`${Extreme}_if`, string[]>;

/** Single games of chess, and no match, team or other game. */
export function isPlainChess({ game, boards }: Play, pending: readonly PendingGame[]): boolean {
  return !game && boards === undefined && !pending.some(({ scores }) => scores);
}

/** What an assumed result of this game starts with. Two players may have several games pending. */
export function prefixOf({ round, white, black }: PendingGame): string {
  return `${round}:${white}-${black}=`;
}

/** The results that bring about a best or a worst finish, as the switches spell them. */
export function exampleOf({ pending }: SwissOutlookAnswer, prospect: Prospect, extreme: Extreme) {
  const results = prospect[`${extreme}_if`].map((text) => text.slice(text.indexOf("=") + 1));
  return pending.map((game, index) => prefixOf(game) + (results[index] ?? ""));
}
