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

/** Keys that the type does not name. */
export interface OtherKeys {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- `unknown` would refuse a caller's own interface.
  [key: string]: any;
}

/** Any other key, such as `club`, is kept as a detail. */
export interface EnteredPlayer extends OtherKeys {
  /** The name serves where there is none. */
  id?: Id;
  name?: string;
  rating?: number | null;
  fide_id?: Id | null;
  /** In Go, the McMahon score before the first round. */
  start_score?: Figure;
  /** In a team event, where the players are listed in board order. */
  team?: Id;
}

export interface EnteredGame {
  round: number;
  /** In a game without colours, whoever's score is written first. */
  white: Id;
  /** Null or left out for a bye. */
  black?: Id | null;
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
  /** Null or left out for a bye. */
  away?: Id | null;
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

/** It may have any other column of a list of pairs, such as `handicap`. */
export interface EnteredPair extends OtherKeys {
  id: Id;
  names?: readonly string[];
}

/** It may have any other column of typed travellers, such as `section` or `ns_penalty`. */
export interface EnteredResult extends OtherKeys {
  board: number;
  ns: Id;
  ew: Id;
  contract?: string;
  by?: string;
  tricks?: Figure;
  /** North-South's, or an award such as "Av+/Av-". */
  score?: Figure;
}

export interface SavedSession extends SavedHeader {
  pairs?: readonly EnteredPair[];
  results: readonly EnteredResult[];
}

export type SavedEvent = SavedFiles | SavedGames | SavedMatches | SavedSession;

export type SaveAnswer = SavedEvent & Noted;
