import { useMemo, useState } from "preact/hooks";
import type { BridgeHistoryAnswer, ResultsFile } from "topboard";
import { isVerdict } from "../library/document";
import { useReply } from "../library/useReply";
import { exampleLog, filesOf } from "../results/examples";
import { Exports } from "../results/Exports";
import type { Fields } from "../state/link";
import { useRemembered } from "../state/storage";
import { useStore } from "../state/store";
import { Blocks, Notes } from "../ui/Blocks";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Current } from "../ui/Current";
import { formOf, pick } from "../ui/form";
import { FaultNotice } from "../ui/Notice";
import { HistoryChart } from "./HistoryChart";
import { HistoryFiles } from "./HistoryFiles";
import { Ladder } from "./Ladder";
import { filesOfLog, useLog } from "./log";
import { openFiles } from "./openFiles";
import { OwnLog } from "./OwnLog";

export function History() {
  const log = useLog();
  const files = useStore(openFiles);
  const [example, setExample] = useState<readonly ResultsFile[]>([]);
  const [fields, setFields] = useRemembered<Fields>("history", {});
  // A name is for finding a player in result files, and says nothing of whose the log is.
  const settings = pick(fields, ["dates", "long", ...(files.length > 0 ? ["player", "also"] : [])]);
  const withoutLog = Boolean(fields.without_log) && files.length > 0;
  const own = useMemo(
    () => [...(withoutLog ? [] : filesOfLog(log)), ...files],
    [log, files, withoutLog],
  );
  // The example is shown only while there is nothing else, so it is never averaged in or stored.
  const sources = own.length > 0 ? own : example;
  const request = { ...settings, command: "bridge history" };
  const asked = useReply<BridgeHistoryAnswer>(sources.length > 0 ? request : null, sources);
  const form = formOf(fields, setFields, asked.error);
  const player = asked.result?.answer.player;
  const title = sources === example ? "An example" : player ? `${player} over time` : "Over time";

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
              <Button onClick={() => void filesOf(exampleLog).then(setExample)}>
                See an example
              </Button>
            </div>
          </Card>
        )}
        {(asked.result ?? asked.busy) && (
          <Card title={title}>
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
            <Exports
              name="history"
              linked={false}
              result={asked.error ? undefined : asked.result}
              request={request}
              files={sources}
            />
          </Card>
        )}
      </div>
      <div class="stack no-print">
        <OwnLog dates={fields.dates} />

        <HistoryFiles {...{ form, files, settings }} hasLog={log.sessions.length > 0} />
        <Ladder files={files} />
      </div>
    </div>
  );
}
