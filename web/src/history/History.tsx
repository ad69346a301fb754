import { useEffect, useMemo, useState } from "preact/hooks";
import { isVerdict } from "../library/document";
import type { ResultsFile } from "../library/types";
import { useReply } from "../library/useReply";
import { exampleLog, filesOf } from "../results/examples";
import { Exports } from "../results/Exports";
import { withFiles } from "../state/files";
import type { Fields } from "../state/link";
import { useRemembered } from "../state/storage";
import { Blocks, Notes } from "../ui/Blocks";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Current } from "../ui/Current";
import { formOf } from "../ui/form";
import { FaultNotice } from "../ui/Notice";
import { HistoryChart, type Trend } from "./HistoryChart";
import { HistoryFiles } from "./HistoryFiles";
import { filesOfLog, readLog, type Session } from "./log";
import { OwnLog } from "./OwnLog";

interface Props {
  files: readonly ResultsFile[];
  onFiles: (files: readonly ResultsFile[]) => void;
}

export function History({ files, onFiles }: Props) {
  const [log, setLog] = useState(readLog);
  const [fields, setFields] = useRemembered<Fields>("history", {});
  const { without_log: withoutLog, ...settings } = fields;
  const sources = useMemo(
    () => [...(withoutLog && files.length > 0 ? [] : filesOfLog(log)), ...files],
    [log, files, withoutLog],
  );
  const request = { ...settings, command: "bridge history" };
  const asked = useReply<{ sessions: Session[]; trend: Trend | null }>(
    sources.length > 0 ? request : null,
    sources,
  );
  const form = formOf(fields, setFields, asked.error);
  // The example must not stay on to be averaged with the player's first real session.
  const refresh = () => {
    setLog(readLog());
    onFiles(files.filter(({ name }) => name !== exampleLog.name));
  };

  useEffect(() => {
    const onStorage = () => setLog(readLog());
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }, []);

  return (
    <div class="history">
      <div class="title">
        <div>
          <h1>Bridge history</h1>
          <p>One player's results over time, and which differences are more than chance.</p>
        </div>
      </div>
      <div class="stack">
        <FaultNotice asked={asked} />
        {sources.length === 0 && (
          <Card>
            <div class="dropzone">
              <p class="sentence strong">Nothing to chart yet</p>
              <p class="hint">
                Add a session here, from the bridge calculator or from a scorecard, or open your
                club's result files.
              </p>
              <Button onClick={() => void filesOf(exampleLog).then(onFiles)}>See an example</Button>
            </div>
          </Card>
        )}
        {(asked.result ?? asked.busy) && (
          <Card title={asked.result?.document.title.replace(/^Bridge history$/, "Over time")}>
            <Current asked={asked}>
              {({ answer, document }) => (
                <>
                  <Blocks blocks={document.blocks.filter(isVerdict)} announce />
                  <HistoryChart sessions={answer.sessions} trend={answer.trend} />
                  <Blocks
                    blocks={document.blocks.filter((block) => !isVerdict(block))}
                    folded={["sessions"]}
                  />
                  <Notes answer={answer} />
                </>
              )}
            </Current>
            <Exports name="history" request={request} files={sources} />
          </Card>
        )}
      </div>
      <div class="stack no-print">
        <OwnLog log={log} dates={fields.dates} onChanged={refresh} />
        <HistoryFiles
          {...{ form, files, settings }}
          hasLog={log.sessions.length > 0}
          onAdd={(more) => onFiles(withFiles(files, more))}
          onChange={onFiles}
          onLogged={refresh}
        />
      </div>
    </div>
  );
}
