// The answers of `bridge rank`, `explain`, `travellers` and `check`. A pair is named by `id`.
import type { Component, Measures } from "./bridge-calc.js";
import type { FromFile } from "./reading.js";

export type Vulnerability = "None" | "NS" | "EW" | "Both";

/** Why a result is not the file's, if it is not. */
export type Changed = "ruling" | "assumed" | null;

/** The conventions in force. A scorecard or a ranking alone gives only the first three. */
export interface BridgeRules {
  method: string;
  winners: number | null;
  totals: "results" | "printed";
  scale?: number;
  averages?: string;
  factoring?: string;
  small_groups?: string;
  rounding?: string;
  sections?: string | null;
  butler_drop?: number;
  datum?: string;
  handicaps?: string | null;
  cross_imps?: string;
  after_board?: number | null;
  carry_over?: boolean;
}

export interface BridgeChange {
  key: "ruling" | "assume";
  /** As the request gave it. */
  text: string;
  description: string;
  session: number;
  board: number | null;
  id: string;
  opponents: string | null;
  /** Null for a penalty, as is `was`. */
  score: string | null;
  was: string | null;
}

export interface BridgeChanges extends FromFile {
  /** The rulings. */
  changes: BridgeChange[];
  assumed: BridgeChange[];
}

export interface BridgeEvent {
  event: string;
  date: string | null;
  /** How much of the session the file holds. */
  extent: "travellers" | "scorecard" | "ranking";
  sessions: { name: string; date: string | null; file: string; source: string; boards: number[] }[];
  rules: BridgeRules;
  /** How it was scored, in a sentence. */
  scoring: string;
  /** The file prints figures of its own, which `bridge check` can audit. */
  has_published: boolean;
}

export interface Pair {
  /** Null where a scorecard or a ranking alone gives none. */
  rank: number | null;
  tied: boolean;
  id: string;
  names: string[];
  /** The list that it is ranked in, such as "NS". */
  group: string;
  boards: number | null;
  /** On its own boards, not scaled for sit-outs. */
  total: number | null;
  /** Null at IMPs. */
  percent: number | null;
  imps_per_board?: number;
  published_rank: number | null;
  published_percent?: number | null;
  handicap?: number;
  handicap_percent?: number | null;
  handicap_total?: number;
  handicap_rank?: number;
  section?: string;
  overall_rank?: number;
  section_rank?: number;
  stratum?: string;
  strata?: { stratum: string; rank: number }[];
  by_session?: (number | null)[];
}

export interface TravellerLine {
  ns: string;
  ew: string;
  contract: string;
  lead: string;
  /** North-South's, or both sides' where one does not follow from the other. */
  score: string;
  ns_points: number | null;
  ew_points: number | null;
  own: boolean;
  /** Of a fouled board, from 1. */
  version: number;
  /** More than 1 where a very large field's equal scores share a line. */
  tables: number;
  /** In the file, or the place of an entered result in its list, from 1. */
  line: number;
  changed: Changed;
}

/** The commonest result on a board, where it beat the pair's own. */
export interface UsualResult {
  score: number;
  contract: string;
  tables: number;
  of: number;
  points: number;
}

export interface ScorecardLine {
  session: number;
  board: number;
  vulnerable: Vulnerability;
  opponents: string | null;
  opponent_names: string[];
  contract: string;
  lead: string;
  score: number | null;
  score_text: string;
  /** Null for a board that does not count, and on a card that has only percentages. */
  points: number | null;
  /** Null at IMPs, as are `percent` and `running_percent`. */
  top: number | null;
  percent: number | null;
  running_percent: number | null;
  running_imps: number | null;
  formula: string | null;
  changed: Changed;
  traveller: TravellerLine[];
  /** This and the rest need the other tables' results. */
  direction?: "NS" | "EW";
  beat?: number | null;
  tied?: number | null;
  results?: number | null;
  datum?: number | null;
  usual?: UsualResult | null;
}

export interface Neighbour {
  id: string;
  rank: number;
  percent: number | null;
  margin: number | null;
  margin_percent: number | null;
}

export interface Scorecard extends Pair, Partial<Measures> {
  scorecard: ScorecardLine[];
  costliest: { session: number; board: number; cost?: number; usual?: UsualResult | null }[];
}

/** Where the file is one pair's scorecard, the answer has that too. */
export interface BridgeRankAnswer extends BridgeChanges, BridgeEvent, Partial<Scorecard> {
  game: "bridge";
  pairs: Pair[];
}

export interface BridgeExplainAnswer extends BridgeChanges, BridgeEvent, Scorecard {
  /** Where the pair stood without the assumed results. */
  before?: { rank: number; total: number; percent: number | null } | null;
  above?: Neighbour | null;
  below?: Neighbour | null;
  /** The ids of the pairs with the same score. */
  level?: string[];
  breakdown?: Component[];
  own_sessions?: { session: number; date: string | null; boards: number; percent: number | null }[];
  /** Only where the file is a scorecard. */
  pairs?: Pair[];
}

export interface BridgeTravellersAnswer extends BridgeChanges, BridgeEvent {
  boards: {
    session: number;
    board: number;
    name: string;
    vulnerable: Vulnerability;
    traveller: TravellerLine[];
  }[];
}

export interface BridgeDifference {
  kind: string;
  /** False where rounding accounts for it. */
  real: boolean;
  id: string;
  figure: string;
  published: number;
  computed: number;
  session?: number | null;
  boards?: number[];
  points?: number | null;
  cause?: string;
}

export interface BridgeCheckAnswer extends BridgeChanges, Partial<BridgeEvent> {
  /** A count of pairs, as is `of`. */
  matched: number;
  of: number;
  stale: boolean;
  /** Those that fit the published figures best. `assumed` names the ones that no figure tests. */
  conventions: Record<string, string | number | boolean | string[]>;
  differences: BridgeDifference[];
}
