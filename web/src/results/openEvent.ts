// An event as the page holds it: the saved event's keys, with each file as its bytes.
import type { Game, ResultsFile } from "topboard";

export type { Game };

/** Keys of a request. A key that can be repeated has a list. */
export type Settings = Readonly<Record<string, string | readonly string[]>>;

/** Corrections, play-offs, lots, merges and rulings, under their keys in a request. */
export type Changes = Readonly<Record<string, readonly string[]>>;

export interface SwissEntered {
  players: readonly { id: string; name: string; rating?: number; start_score?: number }[];
  games: readonly {
    round: number;
    white: string;
    black?: string;
    result: string | null;
    handicap?: number;
  }[];
  /** In chess, how many games the same two play in a round, where that is more than one. */
  match_games?: number;
}

export interface TeamsEntered {
  teams: readonly { id: string; name: string }[];
  players: readonly { id: string; name: string; team: string; rating?: number }[];
  boards?: number;
  matches: readonly {
    round: number;
    home: string;
    away?: string;
    result?: string | null;
    boards?: readonly { home?: string; away?: string; result: string | null }[];
  }[];
}

export interface BridgeEntered {
  pairs: readonly { id: string; names: readonly string[] }[];
  results: readonly {
    board: number;
    ns: string;
    ew: string;
    contract?: string;
    by?: string;
    tricks?: string;
    score?: string;
  }[];
}

export interface OpenEvent {
  /** Unknown until the library can read the files. */
  game?: Game;
  /** The user's name for it, which stands in for the file's. */
  name: string;
  settings: Settings;
  changes: Changes;
  files: readonly ResultsFile[];
  /** Results that were entered by hand, in place of files. */
  entered?: SwissEntered | TeamsEntered | BridgeEntered;
}

export const noEvent: OpenEvent = { name: "", settings: {}, changes: {}, files: [] };

/** The settings that say how to read the files, rather than how to score them. */
export const readingKeys = [
  "event",
  "session",
  "encoding",
  "table",
  "columns",
  "schema",
  "totals",
  "repair",
  "no_repair",
];

/** The settings of the prize-giving, which the ranking itself does not take. */
export const prizeKeys = [
  "prize_list",
  "share",
  "minimum",
  "pay_withdrawn",
  "only",
  "teams_by",
  "best",
  "board",
  "least_games",
  "board_by",
];

export const changeKeys = ["correct", "play_off", "lots", "merge", "ruling"];

/** The settings that have a value, and whose key is wanted. */
export function settingsWhere(settings: Settings, wanted: (key: string) => boolean): Settings {
  return Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => value.length > 0 && wanted(key)),
  );
}

export function listOf(setting: Settings[string] | undefined): readonly string[] {
  return typeof setting === "string" ? [setting].filter(Boolean) : (setting ?? []);
}

/** The list of a game's settings, with this one, such as "floor=0.33", in place of its earlier value. */
export function withSetting(settings: Settings, text: string): Settings {
  const nameIn = (setting: string) => setting.split("=")[0];
  const others = listOf(settings.setting).filter((other) => nameIn(other) !== nameIn(text));
  return { setting: text.endsWith("=") ? others : [...others, text] };
}

/** The two lists of repairs, with this one switched on or off. */
export function switchedRepair(settings: Settings, name: string, on: boolean): Settings {
  const list = (key: string, has: boolean) => [
    ...listOf(settings[key]).filter((other) => other !== name),
    ...(has ? [name] : []),
  ];
  return { repair: list("repair", on), no_repair: list("no_repair", !on) };
}
