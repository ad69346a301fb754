// The answer of `swiss outlook`. Chances are from 0 to 1.
import type { NamedPlayer, PendingGame, RankedPlayer, SwissSetup } from "./swiss.js";

export interface Prospect {
  /** The best and worst places that were found. */
  best: number;
  worst: number;
  /** Whether those are known to be the true extremes. */
  proved: boolean;
  /** No outcome gives a place beyond these. */
  best_bound: number;
  worst_bound: number;
  /** The chance of one of the first `top_places`. */
  top: number | null;
  status: "open" | "safe" | "out-of-reach";
  status_proved: boolean;
}

/** Each has a result for every game of `pending`, in that order and in the form of `assume`. */
export interface Examples {
  best_if: string[];
  worst_if: string[];
}

export interface OwnResult extends Prospect, Examples {
  result: string;
  /** From the player's side, where each score is a result of its own, as for a team. */
  score?: string;
  likelihood: number;
  condition: string;
}

export interface OwnOutlook extends NamedPlayer, Prospect, Examples {
  /** What is left after each result of the player's own game. */
  after: OwnResult[];
  finishes: { rank: number; chance: number }[];
  /** The other games that matter most, with a figure for each of their results. */
  key_games: {
    white: number;
    black: number;
    hope: string;
    top: (number | null)[];
    mean_place: (number | null)[];
  }[];
}

export interface PlayerOutlook extends RankedPlayer, Prospect, Partial<Examples> {
  /**
   * Whether a draw makes the top places sure. It is null where that is not proved either way, or
   * the player has not exactly one game open. Single games of chess leave it out.
   */
  draw_is_enough?: boolean | null;
}

export interface SwissOutlookAnswer extends SwissSetup {
  method: "exact" | "simulated";
  outcomes: number;
  /** The margin of error of a simulated chance. */
  margin: number;
  proof_steps: number;
  top_places: number;
  /** How the chances were reckoned, in words. */
  model: string;
  summary: string;
  conditions: string;
  pending: (PendingGame & { chances: number[] | null })[];
  drawing_games: PendingGame[];
  players: PlayerOutlook[];
  /** Only with `who`. */
  player?: OwnOutlook;
}
