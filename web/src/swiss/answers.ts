// The keys of `swiss rank`, `check` and `outlook` that the page uses.

export interface Player {
  rank: number;
  number: number;
  name: string;
  points: number;
  /** Only in a crosstable. */
  rounds?: { opponent: number | null; result: string }[];
}

export interface Game {
  round: number;
  white: number;
  black: number;
}

export interface RankAnswer {
  event: string;
  read: string;
  system: string;
  scoring: number[];
  rules: string;
  tiebreaks: string[];
  tiebreak_names: string[];
  round: number;
  rounds: number;
  provisional: boolean;
  pending: Game[];
  has_published: boolean;
  standings: Player[];
}

export interface CheckAnswer {
  columns: {
    tiebreak: string | null;
    differences: { number: number; published: number | null }[];
  }[];
}

export interface OutlookAnswer {
  top_places: number;
  player?: { finishes: { rank: number; chance: number }[] } | null;
}
