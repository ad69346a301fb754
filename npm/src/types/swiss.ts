// The answers of `swiss rank`, `explain`, `check` and `prizes`. A player is named by `number`.
import type { FromFile } from "./reading.js";

export type RoundResult =
  | "absent"
  | "win"
  | "draw"
  | "loss"
  | "forfeit-win"
  | "forfeit-draw"
  | "forfeit-loss"
  | "bye"
  | "full-bye"
  | "half-bye"
  | "zero-bye"
  | "pending";

/** Which end of a player's values a round was cut from, if it was. */
export type Cut = "low" | "high" | null;

/** The scores that an outlook tries, from the side named first and in the form of `assume`. */
export interface PendingScores {
  /** With `margins` these only stand for all the scores that there can be. */
  form: "best-of" | "scored-games" | "boards" | "margins";
  /** The first of each list is what its word means in `assume`. */
  win: string[];
  draw: string[];
  loss: string[];
  /** Of a team match in which some boards are finished. */
  so_far?: string;
}

export interface PendingGame {
  round: number;
  white: number;
  black: number;
  /** The result that the request gave it. */
  assumed: string | null;
  /** Left out where only the winner counts. */
  scores?: PendingScores;
}

/** A game's own words, for labels. */
export interface Words {
  game: string;
  match: string;
  matches: string;
  /** The two sides, such as White and Black. */
  first: string;
  second: string;
  points: string;
  /** What the numbers of a result count. */
  numbers: string;
  player: string;
  players: string;
}

/** What the numbers of a result such as 2-1 are. */
export type Numbers = "games" | "scored-games" | "scores";

export interface GameInForce {
  rules_title: string;
  words: Words;
  numbers: Numbers;
  has_handicaps: boolean;
  /** A request changes one as `setting: ["floor=0.33"]`. */
  settings: { name: string; title: string; value: string; usual: string }[];
}

export interface TeamEvent {
  /** In a match; 0 where the file has no game points. */
  boards: number;
  primary: "mp" | "gp";
  /** The points for a win, a draw and a loss, as is `board_scoring`. */
  match_scoring: number[];
  board_scoring: number[];
  /** The file says who played on each board. */
  line_ups: boolean;
  /** There is a board prize for each board up to this one. */
  listed_boards: number;
}

export interface SwissFile extends FromFile, GameInForce {
  rules: string;
  team_event?: TeamEvent | null;
  event: string;
  /** What was read, in words. */
  read: string;
  /** The file has places and totals, but no games. */
  ranking_only: boolean;
  changes: { key: "merge" | "correct" | "play_off" | "lots"; value: string; text: string }[];
}

/** The rules by which an event was ranked. */
export interface SwissSetup extends SwissFile {
  system: "swiss" | "round-robin";
  /** The points for a win, a draw and a loss. */
  scoring: number[];
  /** Their codes, in order. */
  tiebreaks: string[];
  tiebreak_names: string[];
  /** For each tie-break, whether it ranks on the values that the file prints. */
  printed: boolean[];
  /** The last round that counts. Null, as is `rounds`, where the file is a ranking only. */
  round: number | null;
  rounds: number | null;
}

export interface SwissRanked extends SwissSetup {
  /** Some games are still to be played. */
  provisional: boolean;
  pending: PendingGame[];
  /** How many players have another place in the file. */
  order_differs: number;
}

/** One board of a match, from one team's side. */
export interface BoardGame {
  board: number;
  name: string | null;
  opponent_name: string | null;
  colour: "white" | "black" | null;
  result: RoundResult;
  points: number;
}

/** One player's or team's side of a round. */
export interface Pairing {
  opponent: number | null;
  colour: "white" | "black" | null;
  result: RoundResult;
  points: number;
  /** As a cell of the crosstable. */
  text: string;
  /** The result's numbers, where it has some. */
  score: { own: number; other: number; drawn: number } | null;
  /** In Go. */
  handicap?: number;
  corrected?: boolean;
  /** This and the rest are a team's. */
  game_points?: number | null;
  opponent_game_points?: number | null;
  boards?: BoardGame[];
}

export interface NamedPlayer {
  number: number;
  name: string;
}

export interface RankedPlayer extends NamedPlayer {
  rank: number;
  points: number;
  /** Of a player who was entered by hand or by a program. */
  id?: string;
}

export interface Standing extends RankedPlayer {
  /** One for each of `tiebreaks`; null where it was dropped or decided nothing. */
  values: (number | null)[];
  /** The code of what puts this player below the one above. */
  placed_by: string | null;
  rating: number | null;
  fide_id?: string;
  published_rank: number | null;
  /** The player's other columns, under `detail_names`. */
  details: Record<string, string>;
  /** What the user has changed about this row. */
  remark: string | null;
  /** Only with `crosstable`. */
  rounds?: Pairing[];
  /** With `only`, the place in the whole event. */
  overall_rank?: number;
  /** The place within the player's group, where the answer has `placed_within`. */
  group_rank?: number;
  /** In card games. */
  record?: { wins: number; losses: number; draws: number };
  /** In Go, where `points` is the McMahon score. */
  start_score?: number;
  /** This and the rest are a team's, whose `points` are its primary score. */
  match_points?: number;
  game_points?: number | null;
  won?: number;
  drawn?: number;
  lost?: number;
}

export interface SwissRankAnswer extends SwissRanked {
  game: "swiss";
  /** "Standings after round 6". */
  subject: string;
  /** The file prints places, totals or tie-breaks, which `swiss check` can audit. */
  has_published: boolean;
  detail_names: string[];
  /** The detail, such as a division, within which players are placed too. */
  placed_within: string | null;
  standings: Standing[];
}

export interface SchoolTeam {
  rank: number;
  name: string;
  points: number;
  values: (number | null)[];
  /** The players whose scores count. */
  members: RankedPlayer[];
  others: RankedPlayer[];
  why: string;
}

/** The answer of `swiss rank` with `teams_by`. */
export interface SchoolTeamsAnswer extends SwissRanked {
  game: "swiss";
  subject: string;
  teams_by: string;
  best: number;
  standings: SchoolTeam[];
}

export interface BoardPlayer extends Omit<RankedPlayer, "rank"> {
  /** Null with too few games. */
  rank: number | null;
  team: string;
  team_number: number;
  rating: number | null;
  games: number;
  percentage: number | null;
  /** The opponents' average, and how many of them have no rating. */
  average_rating: number | null;
  unrated_opponents: number;
  performance: number | null;
}

/** The answer of `swiss rank` with `board`. */
export interface BoardPrizeAnswer extends Omit<SwissRanked, "order_differs"> {
  game: "swiss";
  subject: string;
  summary: string;
  board: number;
  board_by: "performance" | "points" | "percentage";
  least_games: number;
  standings: BoardPlayer[];
}

export interface WorkingRound {
  round: number;
  opponent: number | null;
  result: RoundResult;
  points: number;
  opponent_score: number | null;
  adjusted: number | null;
  value: number | null;
  /** An unplayed round, valued as a game against an imagined opponent. */
  dummy: boolean;
  cut: Cut;
  why: string;
  /** In card games, the opponent's matches or games won, lost and drawn: "3-1-0". */
  record?: string;
  /** Their rate before the floor or the cap. */
  earned?: number;
  floored?: boolean;
  capped?: boolean;
  /** In Go, the stones given; below zero, those received. */
  handicap?: number;
}

/** How one player's value on one tie-break comes about. */
export interface Working {
  number: number;
  tiebreak: string;
  value: number | null;
  conclusion: string | null;
  rounds: WorkingRound[];
  /** Of a board count, which has no `rounds`. */
  boards?: { board: number; game_points: number; value: number }[];
}

/** The games among tied players, with a table for each time that the rule is applied. */
export interface EncounterWorking {
  tiebreak: string;
  tables: {
    size: number;
    all_met: boolean;
    /** This and the next three are for teams: what the step compares. */
    basis?: "encounter" | "head-to-head" | "board-count" | "top-boards" | "without-last-boards";
    score?: "mp" | "gp" | null;
    board?: number | null;
    title?: string;
    outcome: string;
    players: { number: number; points: number; not_met: number; games: string[] }[];
  }[];
}

export interface TeamMatch {
  round: number;
  opponent: number | null;
  result: RoundResult;
  match_points: number;
  game_points: number | null;
  opponent_game_points: number | null;
  boards: BoardGame[];
}

export interface Comparison {
  /** The leader's number, or null if they are level. */
  ahead: number | null;
  /** "PTS", or a tie-break's code. */
  decided_by: string | null;
  summary: string;
}

export interface SwissExplainAnswer extends SwissRanked, Comparison {
  players: (RankedPlayer & { published_rank: number | null })[];
  published_ahead?: number | null;
  /** With no rival: how the player compares with those above and below. */
  neighbours?: (Comparison & { number: number })[];
  /** The rule sets that would give another order. */
  other_rules: (Comparison & { rules: string })[];
  criteria: { tiebreak: string; name: string; values: (number | null)[]; decides: boolean }[];
  working: (Working | EncounterWorking)[];
  /** For teams. */
  matches?: { number: number; rounds: TeamMatch[] }[];
}

export interface CheckedColumn {
  heading: string;
  status: "checked" | "no-fit" | "unchecked";
  tiebreak: string | null;
  /** The likeliest rule set. Others that fit are in `also`. */
  rules: string | null;
  also: string[];
  matched: number | null;
  of: number;
  remark: string;
  differences: (NamedPlayer & {
    published: number | null;
    computed: number | null;
    working: string;
  })[];
}

export interface SwissCheckAnswer extends SwissFile {
  verdict: string;
  agrees: boolean;
  /** Every published column could be checked. */
  complete: boolean;
  columns: CheckedColumn[];
}

export interface Award extends RankedPlayer {
  amount: number;
  prizes: string[];
  why: string;
  awaits_lots: boolean;
}

export interface SwissPrizesAnswer extends SwissRanked {
  share: string;
  /** The list as it was read. A trophy has no amount. */
  prizes: { name: string; amount: number | null; for: string }[];
  awards: Award[];
  not_awarded: string[];
  awarded: number;
  paid: number;
  remainder: number;
  /** Only with `who`. */
  player?: NamedPlayer & { amount: number; why: string };
}
