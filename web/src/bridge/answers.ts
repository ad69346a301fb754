// The keys of `bridge rank`, `explain` and `check` that the page uses.

export interface Pair {
  rank: number;
  id: string;
  names: string[];
}

export interface RankAnswer {
  event: string;
  date: string | null;
  rules: Record<string, string | number | boolean | null>;
  sessions: { source: string; boards: number[] }[];
  has_published: boolean;
  pairs: Pair[];
}

export interface Board {
  session: number;
  board: number;
  score_text: string;
  points: number;
  /** Null at IMPs, as is `running_percent`. */
  percent: number | null;
  running_percent: number | null;
  formula: string | null;
}

export interface ExplainAnswer extends Pair {
  date: string | null;
  boards: number;
  percent: number | null;
  target_percent: number | null;
  scorecard: Board[];
}

export interface CheckAnswer {
  differences: { id: string; real: boolean; kind: string; figure: string; published: number }[];
}
