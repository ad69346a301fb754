// The answers of `bridge history` and `bridge ladder`. Dates are written as 2026-03-17.
import type { Noted } from "./reply.js";

export interface LoggedSession {
  date: string | null;
  boards: number | null;
  percent: number;
  partner: string | null;
  name: string | null;
  file: string | null;
}

export interface Mean {
  boards: number | null;
  percent: number;
  /** How far chance alone could move it. Null with too few results to say. */
  margin: number | null;
}

export interface SessionsMean extends Mean {
  sessions: number;
}

export interface Estimate {
  margin: number | null;
  within_chance: boolean;
}

export interface Difference extends Estimate {
  difference: number;
}

export interface Trend extends Estimate {
  sessions: number;
  from: string;
  to: string;
  from_percent: number;
  to_percent: number;
  per_month: number;
}

/** The boards on which the player stopped below a game or slam that others bid. */
export interface Stopping extends Difference {
  boards: number;
  percent: number;
  bidders_percent: number;
}

export interface BridgeHistoryAnswer extends Noted, Mean {
  player: string | null;
  sessions: LoggedSession[];
  trend: Trend | null;
  partners: (SessionsMean & { name: string; against_others: Difference | null })[];
  length: (Difference & { long_boards: number; long: SessionsMean; short: SessionsMean }) | null;
  role: (Difference & { declaring: Mean; defending: Mean }) | null;
  stopping_short: {
    game: Stopping | null;
    slam: Stopping | null;
    boards: {
      date: string | null;
      board: number;
      contract: string;
      below: "game" | "slam";
      bidders: number;
      of: number;
      percent: number;
      bidders_percent: number;
    }[];
  };
}

export interface LadderPlayer {
  /** Null with too few sessions. */
  rank: number | null;
  name: string;
  sessions: number;
  percent: number;
  /** What the next session must score for a higher place. */
  to_go_up: number | null;
  results: {
    date: string | null;
    file: string;
    partner: string | null;
    percent: number;
    counts: boolean;
  }[];
}

export interface BridgeLadderAnswer extends Noted {
  sessions: number;
  best: number | null;
  least: number;
  players: LadderPlayer[];
}
