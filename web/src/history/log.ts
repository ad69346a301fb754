// The player's own log, in localStorage. See docs/stored-formats.md.
import type { ResultsFile } from "topboard";
import { fileOfText } from "../state/files";
import { keepStorage } from "../state/lasting";
import { Store, useStore } from "../state/store";

export interface Session {
  date: string | null;
  boards: number | null;
  percent: number;
  partner: string | null;
}

export type TypedSession = Record<keyof Session, string | number | null>;

export interface Log {
  sessions: readonly Session[];
  /** What is stored, exactly. */
  text: string | null;
  /** Why the log cannot be used. Nothing is written while there is one. */
  problem?: string;
}

const key = "topboard.log";
const version = 1;

function isSession(value: unknown): value is Session {
  const { date, boards, percent, partner } = (value ?? {}) as Record<string, unknown>;
  return (
    [date, partner].every((text) => text === null || typeof text === "string") &&
    (boards === null || typeof boards === "number") &&
    typeof percent === "number"
  );
}

function parsed(text: string): { version?: unknown; sessions?: unknown } {
  try {
    return (JSON.parse(text) as object | null) ?? {};
  } catch {
    return {};
  }
}

export function readLog(): Log {
  let text: string | null;
  try {
    text = localStorage.getItem(key);
  } catch {
    return { sessions: [], text: null, problem: "This browser does not let the page keep a log." };
  }
  if (text === null) return { sessions: [], text };
  const stored = parsed(text);
  if (
    stored.version === version &&
    Array.isArray(stored.sessions) &&
    stored.sessions.every(isSession)
  )
    return { sessions: stored.sessions, text };
  const newer = typeof stored.version === "number" && stored.version > version;
  const fault = newer ? "was written by a newer topboard" : "cannot be read";
  return {
    sessions: [],
    text,
    problem: `The log in this browser ${fault}, so it is left as it is.`,
  };
}

const shown = new Store(readLog());
addEventListener("storage", () => shown.set(readLog()));

/** The log, as this tab or another last left it. */
export function useLog(): Log {
  return useStore(shown);
}

/** Replaces the log that was read as `before`. Gives the problem, if that was not possible. */
export function writeLog(before: Log, sessions: readonly Session[]): string | undefined {
  if (before.problem) return before.problem;
  if (readLog().text !== before.text) return "The log has just changed in another tab. Try again.";
  const kept = sessions.map(({ date, boards, percent, partner }) => ({
    date,
    boards,
    percent,
    partner,
  }));
  try {
    localStorage.setItem(key, JSON.stringify({ version, sessions: kept }));
  } catch {
    return "The browser would not store the log; it may be full. The log is unchanged.";
  }
  shown.set(readLog());
  keepStorage();
  return undefined;
}

/** Sessions, as kept or as typed, in the CSV that `bridge history` reads. */
export function logFile(name: string, sessions: readonly TypedSession[]) {
  const quoted = (cell: string | number | null) => `"${String(cell ?? "").replaceAll('"', '""')}"`;
  const rows = sessions.map((s) => [s.date, s.boards, s.percent, s.partner].map(quoted).join(","));
  return fileOfText(name, ["date,boards,percentage,partner", ...rows, ""].join("\n"));
}

export function filesOfLog({ sessions }: Pick<Log, "sessions">): ResultsFile[] {
  return sessions.length > 0 ? [logFile("Your log", sessions)] : [];
}

export function sameSession(a: Session, b: Session): boolean {
  return (
    a.date === b.date && a.boards === b.boards && a.percent === b.percent && a.partner === b.partner
  );
}

export function summaryOf({ date, percent }: Session): string {
  const figure = percent.toLocaleString("en", {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  return `${date ?? "No date"}: ${figure} %`;
}
