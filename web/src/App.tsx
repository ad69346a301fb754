import { useEffect } from "preact/hooks";
import { useBridgeReference } from "./bridge/reference";
import { Buchholz } from "./buchholz/Buchholz";
import { Colophon } from "./Colophon";
import { History } from "./history/History";
import { addFiles } from "./history/openFiles";
import { Masthead, viewNames } from "./Masthead";
import { Matchpoints } from "./matchpoints/Matchpoints";
import { Records } from "./records/Records";
import { Results } from "./results/Results";
import { useOpened } from "./results/useOpened";
import { UpdateNotice } from "./site/UpdateNotice";
import { useDrop } from "./state/files";
import { place } from "./state/place";
import { useStore } from "./state/store";
import { useSwissReference } from "./swiss/reference";
import { classes } from "./ui/classes";
import { FaultNotice, Notice } from "./ui/Notice";
import { UndoBar } from "./ui/UndoBar";

export function App() {
  const { view, unreadable } = useStore(place);
  const swiss = useSwissReference();
  const bridge = useBridgeReference();
  const opened = useOpened();

  const { dragging, problem } = useDrop((files) => {
    if (view === "history") {
      addFiles(files);
    } else {
      if (view !== "results") location.hash = "results";
      opened.open(files);
    }
  });

  useEffect(() => {
    document.title = `${viewNames[view]} · topboard`;
    scrollTo(0, 0);
  }, [view]);

  return (
    <div class={classes(dragging && "dragging")}>
      <Masthead view={view} />
      <main class="stack">
        <UpdateNotice />
        {unreadable && (
          <Notice tone="warn">
            This link was made by another version of topboard, so its figures were not filled in.
          </Notice>
        )}
        {problem && <Notice tone="bad">{problem}</Notice>}
        <FaultNotice asked={swiss.error ? swiss : bridge} />
        {swiss.result && bridge.result && (
          <>
            {view === "buchholz" && <Buchholz reference={swiss.result} />}
            {view === "records" && <Records reference={swiss.result.answer} />}
            {view === "matchpoints" && <Matchpoints reference={bridge.result} />}
            {view === "results" && (
              <Results opened={opened} swiss={swiss.result} bridge={bridge.result.answer} />
            )}
            {view === "history" && <History />}
          </>
        )}
        <UndoBar />
      </main>
      <Colophon />
    </div>
  );
}
