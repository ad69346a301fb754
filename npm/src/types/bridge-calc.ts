// The answers of the bridge commands that take no file: `bridge calc` and `bridge tables`.
import type { Noted } from "./reply.js";

export interface Band {
  name: string;
  from: number;
  to: number;
  advice: string;
}

/** One source of a pair's matchpoints: played boards, awards, a penalty. */
export interface Component {
  component: string;
  label: string;
  boards: number;
  matchpoints: number;
  effect: number | null;
  rate: number | null;
  formula: string | null;
}

/** Where a total stands. All but `target_percent` are matchpoints on the boards so far. */
export interface Measures {
  top: number | null;
  available: number | null;
  average: number | null;
  target_percent: number | null;
  target: number | null;
  /** The total less the target. */
  gap: number | null;
  gap_text: string | null;
  band: string | null;
  advice: string | null;
}

/** The keys of `bridge calc`, with the defaults filled in. */
export interface CalcInputs {
  boards: number;
  pairs: number | null;
  top: number;
  earned: number;
  av_plus: number;
  av: number;
  av_minus: number;
  av_plus_rate: number;
  av_minus_rate: number;
  penalty: number;
  target: number | null;
  remaining: number;
  movement: string | null;
  averages: string;
  scale: number;
}

export interface BridgeCalcAnswer extends Noted, Measures {
  percent: number;
  percent_text: string;
  total: number;
  total_text: string;
  /** What the total holds besides played boards, in words. */
  includes: string | null;
  top: number;
  available: number;
  average: number;
  band: string;
  advice: string;
  bands: Band[];
  /** What the remaining boards must score for the target. */
  needed_percent: number | null;
  needed: {
    status: "safe" | "possible" | "out of reach";
    percent_text: string;
    matchpoints: number;
    worst_percent: number;
    best_percent: number;
    text: string;
  } | null;
  breakdown: Component[];
  /** Where Law 12C2(c) and flat awards give different totals. */
  law: {
    applied: boolean;
    award_percent: number;
    award: number;
    percent: number;
    flat_percent: number;
    text: string;
  } | null;
  movement_check: string | null;
  inputs: CalcInputs;
}

export interface BridgeTablesAnswer extends Noted {
  presets: { name: string; title: string; fields: CalcInputs }[];
  tops: {
    pairs: number;
    top: number;
    average: number;
    top_scale_1: number;
    average_scale_1: number;
  }[];
  artificial_scores: { name: string; percent: number; when: string }[];
  bands: Band[];
  movements: { name: string; label: string; check: string }[];
  /** The choices for each key of a request that has some. */
  options: Record<string, { value: string; label: string; meaning: string }[]>;
}
