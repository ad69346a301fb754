// The saved event, as `topboard save` writes it. The device's store, a download and a link all hold it.
import * as v from "valibot";
import type { ResultsFile } from "topboard";
import { fromBase64, toBase64 } from "../library/packed";
import { fileOfText, textOfFile } from "../state/files";
import { settingsWhere, type OpenEvent } from "./openEvent";

const version = 1;

const typed = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));
const optionalText = v.optional(typed);

const common = {
  topboard: v.literal(version),
  name: v.nullish(v.string(), ""),
  settings: v.optional(v.record(v.string(), v.union([typed, v.array(typed)])), {}),
  changes: v.optional(v.record(v.string(), v.array(v.string())), {}),
};

const file = v.union([
  v.pipe(
    v.object({ name: v.string(), text: v.string() }),
    v.transform(({ name, text }) => fileOfText(name, text)),
  ),
  v.pipe(
    v.object({ name: v.string(), base64: v.string() }),
    v.transform(({ name, base64 }) => ({ name, bytes: fromBase64(base64) })),
  ),
]);

// A program may give more keys than the entry screens know. They are kept for the library.
const optionalNumber = v.optional(v.number());
const named = { id: typed, name: v.string() };
const player = v.looseObject({ ...named, rating: optionalNumber, start_score: optionalNumber });
const game = v.looseObject({
  round: v.number(),
  white: typed,
  black: optionalText,
  result: v.nullable(typed),
  handicap: optionalNumber,
});
const member = v.looseObject({ ...named, team: typed, rating: optionalNumber });
const board = v.looseObject({ home: optionalText, away: optionalText, result: v.nullable(typed) });
const match = v.looseObject({
  round: v.number(),
  home: typed,
  away: optionalText,
  result: v.nullish(typed),
  boards: v.optional(v.array(board)),
});
const pair = v.looseObject({ id: typed, names: v.array(v.string()) });
const result = v.looseObject({
  board: v.number(),
  ns: typed,
  ew: typed,
  contract: optionalText,
  by: optionalText,
  tricks: optionalText,
  score: optionalText,
});

const savedEvent = v.union([
  v.object({
    ...common,
    game: v.optional(v.picklist(["swiss", "bridge"])),
    files: v.pipe(v.array(file), v.nonEmpty()),
  }),
  v.object({
    ...common,
    game: v.literal("swiss"),
    players: v.array(player),
    games: v.array(game),
    match_games: optionalNumber,
  }),
  v.object({
    ...common,
    game: v.literal("swiss"),
    teams: v.array(v.looseObject(named)),
    players: v.optional(v.array(member), []),
    boards: optionalNumber,
    matches: v.array(match),
  }),
  v.object({
    ...common,
    game: v.literal("bridge"),
    pairs: v.array(pair),
    results: v.array(result),
  }),
]);

/** The event in a document, unless that is damaged, of another version, or something else. */
export function eventOf(document: string): OpenEvent | undefined {
  try {
    const saved = v.parse(savedEvent, JSON.parse(document));
    const { game, name, settings, changes } = saved;
    const event = { game, name, settings, changes, files: [] };
    if ("files" in saved) return { ...event, files: saved.files };
    if ("teams" in saved) {
      const { teams, players, boards, matches } = saved;
      return { ...event, entered: { teams, players, boards, matches } };
    }
    if ("pairs" in saved)
      return { ...event, entered: { pairs: saved.pairs, results: saved.results } };
    const { players, games, match_games } = saved;
    return { ...event, entered: { players, games, match_games } };
  } catch {
    return undefined;
  }
}

function savedFile(file: ResultsFile) {
  const text = textOfFile(file);
  return { name: file.name, ...(text === undefined ? { base64: toBase64(file.bytes) } : { text }) };
}

export function documentOf({ game, name, settings, changes, files, entered }: OpenEvent): string {
  return JSON.stringify({
    topboard: version,
    game,
    name,
    settings: settingsWhere(settings, () => true),
    changes: settingsWhere(changes, () => true),
    ...(entered ?? { files: files.map(savedFile) }),
  });
}
