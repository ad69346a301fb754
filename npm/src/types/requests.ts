// One request for each command. A key that is left out has the default of the command line.
import type {
  AssumeFlag,
  AveragesFlag,
  BridgeCheckFlags,
  BridgeScoringFlags,
  Figure,
  PrizeFlags,
  ReadingFlags,
  ScaleFlag,
  SeasonFlags,
  SwissChangeFlags,
  SwissFileFlags,
  SwissRankFlags,
  SwissRuleFlags,
} from "./flags.js";
import type { Game } from "./reading.js";
import type { Format } from "./reply.js";

export interface OutputFlags {
  /** Also give the answer written out, as the reply's `output`. */
  format?: Format;
  /** The same in several formats, as its `outputs`. */
  formats?: readonly Format[];
}

/** Ranks whatever the file holds. */
export interface RankRequest extends OutputFlags, SwissRankFlags, BridgeScoringFlags {
  command: "";
}

/** One player's tie-break from a few typed scores. It takes no file. */
export interface SwissCalcRequest extends OutputFlags, SwissRuleFlags {
  command: "swiss calc";
  /** One for each round: the opponent's final score, or a word such as "bye" or "forfeit-win". */
  entries?: readonly Figure[];
  /** The player's own final score. */
  score?: Figure;
  rounds?: number;
  /** Such as "BH/C1". */
  tiebreak?: string;
  cut_low?: number;
  cut_high?: number;
  /** A rival's entries. */
  rival?: readonly Figure[];
  rival_score?: Figure;
  preset?: string;
}

export interface SwissRankRequest extends OutputFlags, SwissRankFlags {
  command: "swiss rank";
}

/** Why a player stands where they do, or is below a rival. */
export interface SwissExplainRequest extends OutputFlags, SwissFileFlags, AssumeFlag {
  command: "swiss explain";
  /** A player's number, or enough of the name. */
  who: number | string;
  rival?: number | string;
}

/** Audits the figures that the file prints. */
export interface SwissCheckRequest extends OutputFlags, SwissFileFlags {
  command: "swiss check";
}

/** What can still happen while a round is pending. */
export interface SwissOutlookRequest extends OutputFlags, SwissFileFlags, AssumeFlag {
  command: "swiss outlook";
  /** A player to look at closely. */
  who?: number | string;
  /** How many places count. */
  top?: number;
  /** Try every outcome of more pending games than usual. */
  exact?: boolean;
  samples?: number;
  seed?: number;
  /** The package always uses one. The answer is the same. */
  threads?: number;
  /** How often equally rated players draw, as a percentage. */
  draw_rate?: Figure;
}

/** It takes the results, and the prize list as a second file or as `prize_list`. */
export interface SwissPrizesRequest extends OutputFlags, SwissFileFlags, AssumeFlag, PrizeFlags {
  command: "swiss prizes";
  /** Say why this player gets what they do, or nothing. */
  who?: number | string;
}

/** Lists the tie-breaks and rule sets. It takes no file. */
export interface SwissTiebreaksRequest extends OutputFlags {
  command: "swiss tiebreaks";
}

/** A matchpoint percentage, and what a target needs. It takes no file. */
export interface BridgeCalcRequest extends OutputFlags, AveragesFlag, ScaleFlag {
  command: "bridge calc";
  /** Those scored so far, artificial ones included. */
  boards?: number;
  /** Those compared on a board: one for each table that plays it. */
  pairs?: number;
  /** The top on a board, in place of `pairs`. */
  top?: Figure;
  /** The matchpoints on the played boards. */
  earned?: Figure;
  /** The boards with average-plus; `av` and `av_minus` likewise. */
  av_plus?: number;
  av?: number;
  av_minus?: number;
  av_plus_rate?: Figure;
  av_minus_rate?: Figure;
  /** Matchpoints, or a share of a top such as "25%". */
  penalty?: Figure;
  /** A percentage. */
  target?: Figure;
  /** The boards still to play. */
  remaining?: number;
  movement?: "mitchell" | "howell" | "barometer" | "stratified";
  preset?: string;
}

/** Several files are the sessions of one event. */
export interface BridgeRankRequest extends OutputFlags, BridgeScoringFlags, AssumeFlag {
  command: "bridge rank";
}

/** A pair's scorecard, with the working. */
export interface BridgeExplainRequest extends OutputFlags, BridgeScoringFlags, AssumeFlag {
  command: "bridge explain";
  /** A pair's id, or enough of a player's name. */
  who: number | string;
  /** A percentage. */
  target?: Figure;
  /** Also show every table's result on this board. */
  board?: number;
}

/** Rescores a file and compares it with the figures that it prints. */
export interface BridgeCheckRequest extends OutputFlags, BridgeCheckFlags {
  command: "bridge check";
}

export interface BridgeTravellersRequest extends OutputFlags, BridgeScoringFlags {
  command: "bridge travellers";
  /** Only this board. */
  board?: number;
}

/** Follows one player through result files and logs. */
export interface BridgeHistoryRequest extends OutputFlags, SeasonFlags, ScaleFlag {
  command: "bridge history";
  /** Enough of the name. A log alone needs none. */
  player?: string;
  /** Other spellings of that name. */
  also?: readonly string[];
  /** How to read a date such as 01/02/2026. */
  dates?: "day-first" | "month-first";
  /** The fewest boards in a long session. */
  long?: number;
}

/** Ranks the players over a season of result files. */
export interface BridgeLadderRequest
  extends OutputFlags, SeasonFlags, Pick<SwissChangeFlags, "merge"> {
  command: "bridge ladder";
  /** Count only this many of each player's best sessions. */
  best?: number;
  /** The fewest sessions that earn a place. */
  least?: number;
}

/** Lists the presets, tops, awards, bands, movements and options. It takes no file. */
export interface BridgeTablesRequest extends OutputFlags {
  command: "bridge tables";
}

/** How a file is read: its tables, and what each column is taken for. */
export interface ReadRequest extends OutputFlags, ReadingFlags {
  command: "read";
  game?: Game;
  /** The game whose results they are, such as "magic". */
  rules?: string;
}

/** With any `format`, the reply's `output` is the saved event, as a file holds it. */
export interface SaveRequest extends OutputFlags, SwissRankFlags, BridgeScoringFlags, PrizeFlags {
  command: "save";
}
