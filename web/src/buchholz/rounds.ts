// A row of the form, and the ENTRY of `swiss calc` that stands for it in a link and in a request.
// Nothing is checked here: the library reads the figures.
import type { UnplayedKind } from "topboard";
import { typedSoFar } from "../calculator/figures";

const options = ["left", "points", "cap", "voluntary"] as const;
const settings = [...options, "before"] as const;

export type Round = Record<(typeof settings)[number], string> & {
  /** A kind of unplayed round, or empty for a game. */
  kind: string;
  /** The opponent's final score, as typed. */
  score: string;
};

export const blankRound: Round = {
  kind: "",
  score: "",
  left: "",
  points: "",
  cap: "",
  voluntary: "",
  before: "",
};

export function hasOpponent(kind: string): boolean {
  return kind === "" || kind.startsWith("forfeit");
}

export function hasOptions(round: Round): boolean {
  return options.some((key) => round[key]);
}

export function isBlank({ kind, score }: Round): boolean {
  return kind === "" && typedSoFar(score) === "";
}

export function roundOf(entry: string, kinds: readonly UnplayedKind[]): Round {
  const round = { ...blankRound };
  const parts = entry.trimStart().split(":");
  const first = parts[0]?.trim().toLowerCase().replace(/\s+/g, "-");
  if (first && kinds.some(({ kind }) => kind === first)) {
    round.kind = first;
    parts.shift();
  }
  const scoreParts: string[] = [];
  for (const part of parts) {
    const key = settings.find((setting) => part.toLowerCase().startsWith(setting));
    if (key) round[key] = part.slice(key.length).replace(/^=/, "") || "yes";
    else scoreParts.push(part);
  }
  return { ...round, score: scoreParts.join(":") };
}

function entryOf(round: Round): string {
  const details = settings.map((key) => round[key] && `${key}=${round[key]}`);
  return [round.kind, round.score, ...details].filter(Boolean).join(":").replaceAll(";", " ");
}

export function roundsOf(field: string, kinds: readonly UnplayedKind[]): Round[] {
  return field.split(";").map((entry) => roundOf(entry, kinds));
}

/** One blank row is a space, since an empty field means that there is no rival. */
export function fieldOf(rounds: readonly Round[]): string {
  return rounds.map(entryOf).join(";") || " ";
}

/** In a row, "2 ½" is one score. */
export function withHalvesJoined(text: string): string {
  return text.replace(/(\d)\s+(½|1\/2)/g, "$1½");
}

/** Whether the text has several scores. The comma of "3,5" is a decimal mark, and ",," a slip. */
export function isList(text: string): boolean {
  return /\S[\s;+]+\S|,.+,.|\..*,.|,.*\./.test(withHalvesJoined(typedSoFar(text)));
}

/** A list that is typed in a row may spread only into blank rows, and so never changes a score. */
export function hasRoomForList(rounds: readonly Round[], index: number): boolean {
  const round = rounds[index];
  return round?.kind === "" && !hasOptions(round) && rounds.slice(index + 1).every(isBlank);
}

export function holdsList(rounds: readonly Round[], index: number): boolean {
  return hasRoomForList(rounds, index) && isList(rounds[index]?.score ?? "");
}

/** The request's entries. A row is in quotes, which keeps it one round, unless it holds a list. */
export function entriesOf(rounds: readonly Round[], needsBefore: boolean): string[] {
  const listAt = rounds.findIndex((_, index) => holdsList(rounds, index));
  // The list will take up about a blank row for each of its separators.
  const taken = typedSoFar(rounds[listAt]?.score ?? "").match(/[\s,;+]+/g)?.length ?? 0;
  return rounds.toSpliced(listAt + 1, taken).map((round, index) => {
    if (isBlank(round)) return "";
    const finished = { ...round, before: needsBefore ? round.before : "" };
    for (const key of ["score", ...settings] as const)
      finished[key] = withHalvesJoined(typedSoFar(finished[key]));
    return index === listAt ? finished.score : `"${entryOf(finished)}"`;
  });
}
