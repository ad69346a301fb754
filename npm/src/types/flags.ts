// The keys that several commands share. Each is a flag of the command line, with "_" for "-".

/** A number, or text such as "3½". */
export type Figure = number | string;

export interface ReadingFlags {
  /** The event's name, in place of the file's own. */
  name?: string;
  /** Which of the file's tables to read. */
  table?: number;
  /** What each column holds, as in "round,black,white,result". A "-" skips a column. */
  columns?: string;
  /** The kind of table, if it is taken for another. */
  schema?: string;
  /** Which wins where the results and a printed total differ. */
  totals?: "results" | "printed";
  /** Repairs that a note offers. */
  repair?: readonly string[];
  /** Repairs that a note tells of, and that are not to be made. */
  no_repair?: readonly string[];
  /** Which of several events in the file. */
  event?: number;
  /** Such as "windows-1251", if names come out wrong. */
  encoding?: string;
}

export interface SwissRuleFlags {
  /** The game, or for chess the edition of the rules. `swiss tiebreaks` lists them. */
  rules?: string;
  /** The points for a win, a draw and a loss, such as "3,1,0". */
  scoring?: string;
  /** Where a game's programs differ, such as "floor=0.33". */
  setting?: readonly string[];
  /** Cut the lowest value even when there is a voluntarily unplayed round. */
  no_cut_exception?: boolean;
}

export interface SwissChangeFlags {
  /** Results to change, as in "3:12-7=0-1": the round, the players and the result. */
  correct?: readonly string[];
  /** Orders that play-offs gave, best first, as in "7,12". They come before the tie-breaks. */
  play_off?: readonly string[];
  /** Orders that lots gave. They come after the tie-breaks. */
  lots?: readonly string[];
  /** Two spellings of one player, as "NAME=NAME". The second is kept. */
  merge?: readonly string[];
}

export interface SwissFileFlags extends ReadingFlags, SwissRuleFlags, SwissChangeFlags {
  /** The tie-breaks in order, such as "BH/C1,BH,SB". */
  tiebreaks?: string;
  /** Take the event only as far as this round. */
  round?: number;
  system?: "swiss" | "round-robin";
  /** Which score ranks teams: match points or game points. */
  primary?: "mp" | "gp";
  /** The match points for a win, a draw and a loss, such as "2,1,0". */
  match_scoring?: string;
  /** Take a team event's players in place of its teams. */
  players?: boolean;
}

export interface AssumeFlag {
  /** Results to suppose: "12-7=1-0" for a pending game, or "12:7=420" for a bridge board. */
  assume?: readonly string[];
}

export interface SwissRankFlags extends SwissFileFlags, AssumeFlag {
  /** Give every round's result too. */
  crosstable?: boolean;
  /** Rank one category, such as "rating<1800 and sex=w". */
  only?: string;
  /** Rank teams by this column, such as "club", on their players' best scores. */
  teams_by?: string;
  /** How many scores count for each of those teams. */
  best?: number;
  /** Rank a team event's players for this board's prize. */
  board?: number;
  /** The games that a board prize takes. */
  least_games?: number;
  board_by?: "performance" | "points" | "percentage";
}

export interface PrizeFlags {
  /** How players level on points share cash. */
  share?: "equal" | "hort" | "tiebreak" | "us";
  /** The least that a share may be. */
  minimum?: Figure;
  /** Under US Chess sharing, also pay those who withdrew. */
  pay_withdrawn?: boolean;
  /** A table headed Prize, Amount, For, in place of a second file. */
  prize_list?: string;
}

export interface AveragesFlag {
  /** Artificial scores by Law 12C2(c), or flat. */
  averages?: "law" | "flat";
}

export interface ScaleFlag {
  /** The matchpoints for a result beaten. */
  scale?: 2 | 1;
}

export interface BridgeChangeFlags {
  /** A director's rulings, from that pair's side: "12:7=420" is board 12, pair 7. */
  ruling?: readonly string[];
}

export interface BridgeCheckFlags extends ReadingFlags, BridgeChangeFlags, AveragesFlag, ScaleFlag {
  method?: "matchpoints" | "butler" | "cross-imps";
  /** One list, or one for each direction. */
  winners?: 1 | 2;
  /** The top on a full board. */
  top?: Figure;
  /** Only this one of the sessions in the file. */
  session?: number;
  /** For boards with fewer results. */
  factoring?: "neuberg" | "ratio" | "ties" | "own-top" | "raw";
  /** For a small group on a fouled board. */
  small_groups?: "neuberg" | "ebu" | "acbl" | "acblscore";
  /** Round as a scoring program does. */
  rounding?: "none" | "0.1" | "0.01" | "ebu" | "acblscore";
  sections?: "apart" | "together";
  /** The scores left out of a Butler datum at each end. */
  butler_drop?: number;
  datum?: "mean" | "median";
  cross_imps?: "average" | "per-score" | "sum";
}

export interface BridgeScoringFlags extends BridgeCheckFlags {
  /** Count boards up to this one only. */
  after_board?: number;
  /** Add the carry-over that a later session's file holds. */
  carry_over?: boolean;
  handicaps?: "add" | "subtract" | "half" | "ignore";
}

export interface SeasonFlags
  extends AveragesFlag, Pick<ReadingFlags, "event" | "columns" | "encoding"> {}
