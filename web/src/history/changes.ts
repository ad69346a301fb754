// Adding, correcting and removing sessions of the log. The library checks each session and knows
// which are there already; every change can be undone.
import type { Diagnostic, ResultsFile } from "topboard";
import { sentenceOf } from "../library/document";
import type { BridgeHistoryAnswer } from "topboard";
import { engine } from "../library/engine";
import { offerUndo } from "../state/undo";
import { counted } from "../ui/words";
import {
  filesOfLog,
  readLog,
  sameSession,
  summaryOf,
  writeLog,
  type Log,
  type Session,
} from "./log";

export interface Outcome {
  tone: "good" | "bad";
  text: string;
  /** What the library said of the files, such as a row that it left out. */
  diagnostics?: Diagnostic[];
  /** The sessions that this put into the log. */
  added?: readonly Session[];
}

/** Takes out one session for each of `unwanted`. */
function without(sessions: readonly Session[], unwanted: readonly Session[]): Session[] {
  const rest = [...sessions];
  for (const session of unwanted) {
    const index = rest.findIndex((other) => sameSession(other, session));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

function byDate(a: Session, b: Session): number {
  if (a.date === null || b.date === null) return Number(a.date === null) - Number(b.date === null);
  return a.date.localeCompare(b.date);
}

/** Gives the problem, if there was one. Undo reverses this change alone, whatever came after it. */
function changeLog(before: Log, sessions: readonly Session[], label: string): string | undefined {
  const problem = writeLog(before, sessions);
  if (problem) return problem;
  const added = without(sessions, before.sessions);
  const removed = without(before.sessions, sessions);
  offerUndo(label, () => {
    const log = readLog();
    const kept = without(log.sessions, added);
    const failure = writeLog(
      log,
      [...kept, ...without(removed, without(kept, sessions))].sort(byDate),
    );
    if (failure) throw new Error(failure);
  });
  return undefined;
}

export function removeFromLog(session: Session): Outcome | undefined {
  const log = readLog();
  const problem = changeLog(log, without(log.sessions, [session]), `Removed ${summaryOf(session)}`);
  return problem ? { tone: "bad", text: problem } : undefined;
}

function askHistory(files: readonly ResultsFile[], settings: object) {
  return engine.ask<BridgeHistoryAnswer>({ ...settings, command: "bridge history" }, files);
}

function namesOf(sessions: readonly Session[]): string {
  return sessions.length === 1
    ? sessions.map(summaryOf).join()
    : counted(sessions.length, "session");
}

function addedText(added: number, given: number): string {
  if (added <= 0) return "That is in your log already.";
  const text = `Added ${counted(added, "session")} to your log.`;
  return added < given ? `${text} It had the other ${given - added} already.` : text;
}

/** Adds the sessions in these files, in place of those that they correct. */
export async function addToLog(
  files: readonly ResultsFile[],
  settings = {},
  corrected: readonly Session[] = [],
): Promise<Outcome> {
  const log = readLog();
  if (log.problem) return { tone: "bad", text: `${log.problem} Nothing was added.` };
  // The files are read alone first, so that what is said of them is not mixed with the log's notes.
  const given = await askHistory(files, settings);
  if ("error" in given) return { tone: "bad", text: sentenceOf(given.error) };
  const kept = without(log.sessions, corrected);
  const merged = await askHistory([...filesOfLog({ sessions: kept }), ...files], settings);
  if ("error" in merged) return { tone: "bad", text: sentenceOf(merged.error) };

  const { sessions } = merged.answer;
  const { diagnostics } = given.answer;
  const added = without(sessions, kept);
  if (without(sessions, log.sessions).length === 0 && corrected.length === added.length)
    return { tone: "good", text: addedText(0, 0), diagnostics, added };
  const more = sessions.length - log.sessions.length;
  const isAddition = corrected.length === 0 && more > 0;
  const problem = changeLog(
    log,
    sessions,
    isAddition ? `Logged ${namesOf(added)}` : "Corrected the log",
  );
  if (problem) return { tone: "bad", text: problem };
  const text = isAddition
    ? addedText(more, given.answer.sessions.length)
    : corrected.length > 0
      ? "The correction is saved."
      : "That is in your log already, and its entry was brought up to date.";
  return { tone: "good", text, diagnostics, added };
}
