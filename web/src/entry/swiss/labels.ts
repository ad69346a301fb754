import { byesOf, forfeits, scoreLabel, stillPlaying, usualResults } from "../../swiss/outcomes";
import type { Outcome } from "../../swiss/outcomes";
import type { Play } from "../../swiss/play";
import { isPending, type Game } from "./games";

export function rarerResults({ words }: Play): Outcome[] {
  return [stillPlaying, ...forfeits(words.first, words.second)];
}

/**
 * `added` is the score that the library has made of a match's boards. A saved event from elsewhere
 * may spell a result in another way, which is shown as it is.
 */
export function labelOf(game: Game, play: Play, added?: string): string {
  if (isPending(game)) return stillPlaying.label;
  const known = [...usualResults(play), ...rarerResults(play), ...byesOf(play)];
  const result = game.result ?? added;
  if (!result) return "By boards";
  return known.find((other) => other.result === result)?.label ?? scoreLabel(result);
}
