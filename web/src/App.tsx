import { useEffect, useState } from "preact/hooks";
import { useBridgeReference } from "./bridge/reference";
import { Buchholz } from "./buchholz/Buchholz";
import { History } from "./history/History";
import type { ResultsFile } from "./library/types";
import { Masthead, viewNames } from "./Masthead";
import { Matchpoints } from "./matchpoints/Matchpoints";
import { Results } from "./results/Results";
import { useOpened } from "./results/useOpened";
import { useDrop, withFiles } from "./state/files";
import { usePlace, type Fields } from "./state/link";
import { useSwissReference } from "./swiss/reference";
import { classes } from "./ui/classes";
import { FaultNotice, Notice } from "./ui/Notice";

export function App() {
  const [{ view, forms, unreadable }, setForm] = usePlace();
  const swiss = useSwissReference();
  const bridge = useBridgeReference();
  const opened = useOpened();
  const [historyFiles, setHistoryFiles] = useState<readonly ResultsFile[]>([]);

  const { dragging, problem } = useDrop((files) => {
    if (view === "history") {
      setHistoryFiles(withFiles(historyFiles, files));
    } else {
      opened.open(files);
      location.hash = "results";
    }
  });

  useEffect(() => {
    document.title = `${viewNames[view]} · topboard`;
    scrollTo(0, 0);
  }, [view]);

  const calculator = { fields: forms[view], onChange: (fields: Fields) => setForm(view, fields) };
  return (
    <div class={classes(dragging && "dragging")}>
      <Masthead view={view} forms={forms} />
      <main class="stack">
        {unreadable && (
          <Notice tone="warn">
            This link was made by another version of topboard, so its figures were not filled in.
          </Notice>
        )}
        {problem && <Notice tone="bad">{problem}</Notice>}
        <FaultNotice asked={swiss.error ? swiss : bridge} />
        {swiss.result && bridge.result && (
          <>
            {view === "buchholz" && <Buchholz reference={swiss.result} {...calculator} />}
            {view === "matchpoints" && <Matchpoints reference={bridge.result} {...calculator} />}
            {view === "results" && (
              <Results opened={opened} swiss={swiss.result} bridge={bridge.result.answer} />
            )}
            {view === "history" && <History files={historyFiles} onFiles={setHistoryFiles} />}
          </>
        )}
      </main>
      <footer class="colophon">
        Everything is worked out on this device, and nothing is sent anywhere. Save this page to use
        it offline.
      </footer>
    </div>
  );
}
