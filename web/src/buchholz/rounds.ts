// A row of the form, and the ENTRY of `swiss calc` that stands for it in a link and in a request.
// Nothing is checked here: the library reads the figures.
import type { UnplayedKind } from "../swiss/reference";

const settings = ["left", "points", "cap", "voluntary", "before"] as const;

export type Round = Record<(typeof settings)[number], string> & {
  /** A kind of unplayed round, or empty for a game. */
  kind: string;
  /** The opponent's final score. */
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

export function isBlank({ kind, score }: Round): boolean {
  return kind === "" && score === "";
}

export function roundOf(entry: string, kinds: readonly UnplayedKind[]): Round {
  const round = { ...blankRound };
  const parts = entry.split(":");
  if (kinds.some(({ kind }) => kind === parts[0]?.toLowerCase()))
    round.kind = parts.shift()?.toLowerCase() ?? "";
  for (const part of parts) {
    const key = settings.find((setting) => part.toLowerCase().startsWith(setting));
    if (key) round[key] = part.slice(key.length).replace(/^=/, "") || "yes";
    else round.score += round.score ? `:${part}` : part;
  }
  return round;
}

export function entryOf(round: Round): string {
  const details = settings.map((key) => round[key] && `${key}=${round[key]}`);
  return [round.kind, round.score, ...details].filter(Boolean).join(":").replace(/[\s;]/g, "");
}

export function roundsOf(field: string, kinds: readonly UnplayedKind[]): Round[] {
  return field.split(";").map((entry) => roundOf(entry.trim(), kinds));
}

/** One blank row is a space, since an empty field means that there is no rival. */
export function fieldOf(rounds: readonly Round[]): string {
  return rounds.map(entryOf).join(";") || " ";
}

/** The entries to send: up to the last that is filled in. In a row a comma is a decimal mark. */
export function entriesOf(rounds: readonly Round[]): string[] {
  const count = rounds.findLastIndex((round) => !isBlank(round)) + 1;
  return rounds.slice(0, count).map((round) => entryOf(round).replaceAll(",", "."));
}
