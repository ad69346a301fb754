// A saved event: results, as files or as objects, with the settings and changes that go with them.
import type { BridgeChangeFlags, Figure, SwissChangeFlags } from "./flags.js";
import type { Game } from "./reading.js";
import type { Noted } from "./reply.js";

/** The caller's own name for a player, a team or a pair. It comes back as text. */
export type Id = string | number;

export interface SavedChanges extends SwissChangeFlags, BridgeChangeFlags {}

export interface SavedHeader {
  /** The version of the format. A file must have it; `run` adds it to an object. */
  topboard?: 1;
  game?: Game;
  /** Empty for the file's own. */
  name?: string;
  /** Keys of requests. A command passes over those of other commands. */
  settings?: Readonly<Record<string, string | number | boolean | readonly string[]>>;
  changes?: SavedChanges;
}

/** A file is kept as `base64` where it is not UTF-8. */
export type SavedFile = { name: string; text: string } | { name: string; base64: string };

export interface SavedFiles extends SavedHeader {
  files: readonly SavedFile[];
}

export interface EnteredPlayer {
  /** The name serves where there is none. */
  id?: Id;
  name?: string;
  rating?: number;
  fide_id?: Id;
  /** In Go, the McMahon score before the first round. */
  start_score?: Figure;
  /** In a team event, where the players are listed in board order. */
  team?: Id;
  /** Any other key, such as `club`, is kept as a detail. */
  [detail: string]: unknown;
}

export interface EnteredGame {
  round: number;
  /** In a game without colours, whoever's score is written first. */
  white: Id;
  /** Left out for a bye. */
  black?: Id;
  /** Such as "1-0", "1/2-1/2", "+/-", "2-1-0", "40-24" or "bye". Null is still to be played. */
  result: string | null;
  /** In Go, the stones that White gives. */
  handicap?: number;
}

export interface SavedGames extends SavedHeader {
  players: readonly EnteredPlayer[];
  games: readonly EnteredGame[];
  /** In chess, how many games the same two play in a round. A result is then such as "1.5-0.5". */
  match_games?: number;
}

export interface EnteredBoard {
  home?: Id;
  away?: Id;
  /** From the home player's side. */
  result: string | null;
}

export interface EnteredMatch {
  round: number;
  home: Id;
  /** Left out for a bye. */
  away?: Id;
  /** Such as "2.5-1.5", "+-" or "bye"; null if pending. Left out where `boards` give it. */
  result?: string | null;
  boards?: readonly EnteredBoard[];
}

export interface SavedMatches extends SavedHeader {
  teams: readonly EnteredPlayer[];
  players?: readonly EnteredPlayer[];
  /** How many there are in a match. */
  boards?: number;
  matches: readonly EnteredMatch[];
}

export interface EnteredPair {
  id: Id;
  names?: readonly string[];
  /** Any other column of a list of pairs, such as `handicap`. */
  [role: string]: unknown;
}

export interface EnteredResult {
  board: number;
  ns: Id;
  ew: Id;
  contract?: string;
  by?: string;
  tricks?: Figure;
  /** North-South's, or an award such as "Av+/Av-". */
  score?: Figure;
  /** Any other column of typed travellers, such as `section` or `ns_penalty`. */
  [role: string]: unknown;
}

export interface SavedSession extends SavedHeader {
  pairs?: readonly EnteredPair[];
  results: readonly EnteredResult[];
}

export type SavedEvent = SavedFiles | SavedGames | SavedMatches | SavedSession;

export type SaveAnswer = SavedEvent & Noted;
