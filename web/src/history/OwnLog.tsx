import { useState } from "preact/hooks";
import { sentenceOf } from "../library/document";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { download, save } from "../ui/download";
import { FileButton } from "../ui/FileButton";
import { Fold } from "../ui/Fold";
import { Notice } from "../ui/Notice";
import { counted } from "../ui/words";
import {
  addToLog,
  filesOfLog,
  logFile,
  writeLog,
  type Log,
  type Outcome,
  type Session,
} from "./log";
import { SessionForm } from "./SessionForm";

interface Props {
  log: Log;
  /** The order of day and month in an imported file. */
  dates: string | undefined;
  onChanged: () => void;
}

function summary({ date, percent }: Session): string {
  return `${date ?? "No date"}: ${percent.toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 })} %`;
}

export function OwnLog({ log, dates, onChanged }: Props) {
  const [outcome, setOutcome] = useState<Outcome & { removed?: Session }>();
  const report = (next: typeof outcome) => {
    setOutcome(next);
    onChanged();
  };
  const remove = (session: Session) => {
    const problem = writeLog(
      log,
      log.sessions.filter((other) => other !== session),
    );
    report(
      problem
        ? { tone: "bad", text: problem }
        : { tone: "good", text: `Removed ${summary(session)}.`, removed: session },
    );
  };
  const exportLog = async () => {
    const fault = await download(
      "bridge-log",
      "csv",
      { command: "bridge history" },
      filesOfLog(log),
    );
    setOutcome(fault && { tone: "bad", text: sentenceOf(fault) });
  };

  const { problem, text } = log;
  const removed = outcome?.removed;
  if (problem)
    return (
      <Card title="My log">
        <Notice tone="bad">{problem}</Notice>
        {text !== null && (
          <Button icon="download" onClick={() => save("bridge-log.txt", new Blob([text]))}>
            Save a copy of what is stored
          </Button>
        )}
      </Card>
    );
  return (
    <Card title="My log">
      <SessionForm onAdded={() => report(undefined)} />
      <div class="abreast">
        <FileButton icon="upload" onFiles={(files) => void addToLog(files, { dates }).then(report)}>
          Import CSV
        </FileButton>
        <Button
          icon="download"
          disabled={log.sessions.length === 0}
          onClick={() => void exportLog()}
        >
          Export CSV
        </Button>
      </div>
      {outcome && (
        <Notice
          tone={outcome.tone}
          action={
            removed && (
              <Button
                kind="quiet"
                onClick={() => void addToLog([logFile("", [removed])]).then(report)}
              >
                Undo
              </Button>
            )
          }
        >
          {outcome.text}
        </Notice>
      )}
      <p class="hint">
        The log is kept in this browser only. Export it now and then to keep a copy.
      </p>
      {log.sessions.length > 0 && (
        <Fold title={`${counted(log.sessions.length, "session")} in the log`}>
          <ul class="items">
            {log.sessions.toReversed().map((session, index) => (
              <li key={index}>
                <span>
                  {summary(session)}
                  <small>
                    {counted(session.boards, "board")}
                    {session.partner && ` with ${session.partner}`}
                  </small>
                </span>
                <Button
                  icon="close"
                  kind="quiet"
                  label={`Remove ${summary(session)}`}
                  onClick={() => remove(session)}
                />
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </Card>
  );
}
