// The answers of the Swiss commands that take no file: `swiss calc` and `swiss tiebreaks`.
import type { Noted } from "./reply.js";
import type { Cut, GameInForce, Numbers, Words } from "./swiss.js";

export type Ahead = "player" | "rival" | "tied";

export interface CalcRound {
  round: number;
  /** As it was typed. */
  entry: string;
  kind: string;
  value: number;
  dummy: boolean;
  voluntary: boolean;
  cut: Cut;
  why: string;
}

export interface CalcSide {
  /** On the chosen tie-break. */
  value: number;
  /** With no cuts. */
  buchholz: number;
  median: number;
  score: number | null;
  rounds: CalcRound[];
}

export interface SwissCalcAnswer extends Noted, CalcSide, GameInForce {
  tiebreak: string;
  tiebreak_name: string;
  rules: string;
  /** The tie-break has rules of its own, whatever the request's. */
  rules_fixed: boolean;
  verdict: string;
  rival?: CalcSide;
  ahead?: Ahead;
  /** The same rounds under each rule set. */
  by_rules: {
    rules: string;
    value: number | null;
    rival_value: number | null;
    ahead: Ahead | null;
    needs: string | null;
  }[];
}

export interface RecordsSide extends Pick<CalcSide, "value" | "score"> {
  /** The value as it is printed: "55.56 %". */
  value_text: string;
  buchholz: null;
  median: null;
  rounds: (Omit<CalcRound, "value"> & {
    /** Null for an own bye that is left out. */
    value: number | null;
    floored: boolean;
  })[];
}

/** What `swiss calc` gives for a card game, whose entries are the opponents' records. */
export interface RecordsCalcAnswer
  extends Omit<SwissCalcAnswer, keyof CalcSide | "rival">, RecordsSide {
  rival?: RecordsSide;
}

export interface TiebreakEntry {
  code: string;
  name: string;
  article: string;
  meaning: string;
  /** The letters of those that it takes. */
  modifiers: string[];
  /** Whether `swiss calc` takes it for chess. */
  in_calculator: boolean;
  /** The games that it suits, "chess" and "teams" among them. */
  games: string[];
  /** For teams: it can be followed by :MP or :GP. */
  takes_score?: boolean;
}

export interface RuleSetEntry {
  name: string;
  title: string;
  meaning: string;
  own_round: string;
  opponent: string;
  cuts_voluntary_first: boolean;
  needs_score_before: boolean;
}

export interface GameSetting {
  name: string;
  title: string;
  description: string;
  values: string[];
  usual: string;
  takes_number: boolean;
}

/** A game other than chess. A request chooses it by its `name`, as `rules`. */
export interface GameEntry {
  name: string;
  title: string;
  use: string;
  words: Words;
  numbers: Numbers;
  /** The points for a win, a draw and a loss. */
  scale: number[];
  usual_list: string[];
  has_handicaps: boolean;
  /** The codes that suit it. */
  tiebreaks: string[];
  calculator: {
    takes: "records" | "scores";
    tiebreak: string;
    tiebreaks: string[];
    example: string[];
  } | null;
  settings: GameSetting[];
}

export interface UnplayedKind {
  kind: string;
  name: string;
  points: number;
  voluntary: boolean;
}

export interface SwissTiebreaksAnswer extends Noted {
  tiebreaks: TiebreakEntry[];
  modifiers: { letter: string; form: string; meaning: string }[];
  rule_sets: RuleSetEntry[];
  /** Those of playing sites, which only their own files need. */
  site_rule_sets: RuleSetEntry[];
  team_rule_sets?: RuleSetEntry[];
  games: GameEntry[];
  unplayed: UnplayedKind[];
  /** Typical events, as keys of `swiss calc`. */
  presets: { name: string; title: string; request: Record<string, string | string[]> }[];
}
