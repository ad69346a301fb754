// The player's own log, in localStorage. See docs/page.md for its format.
import { sentenceOf } from "../library/document";
import { engine } from "../library/engine";
import type { ResultsFile } from "../library/types";
import { fileOfText } from "../state/files";
import { counted } from "../ui/words";

export interface Session {
  date: string | null;
  boards: number;
  percent: number;
  partner: string | null;
}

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
    [boards, percent].every((number) => typeof number === "number")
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
    return undefined;
  } catch {
    return "The browser would not store the log; it may be full. The log is unchanged.";
  }
}

/** Sessions, as kept or as typed, in the CSV that `bridge history` reads. */
export function logFile(
  name: string,
  sessions: readonly Record<keyof Session, string | number | null>[],
) {
  const quoted = (cell: string | number | null) => `"${String(cell ?? "").replaceAll('"', '""')}"`;
  const rows = sessions.map((s) => [s.date, s.boards, s.percent, s.partner].map(quoted).join(","));
  return fileOfText(name, ["date,boards,percentage,partner", ...rows, ""].join("\n"));
}

export function filesOfLog({ sessions }: Log): ResultsFile[] {
  return sessions.length > 0 ? [logFile("Your log", sessions)] : [];
}

export interface Outcome {
  tone: "good" | "bad";
  text: string;
}

/** Adds the sessions in these files. The library checks them, and leaves out those already there. */
export async function addToLog(files: readonly ResultsFile[], settings = {}): Promise<Outcome> {
  const log = readLog();
  if (log.problem) return { tone: "bad", text: `${log.problem} Nothing was added.` };
  const reply = await engine.ask<{ sessions: Session[] }>(
    { ...settings, command: "bridge history" },
    [...filesOfLog(log), ...files],
  );
  if ("error" in reply) return { tone: "bad", text: sentenceOf(reply.error) };
  const problem = writeLog(log, reply.answer.sessions);
  if (problem) return { tone: "bad", text: problem };
  const added = reply.answer.sessions.length - log.sessions.length;
  if (added <= 0) return { tone: "good", text: "That is in your log already." };
  return { tone: "good", text: `Added ${counted(added, "session")} to your log.` };
}
