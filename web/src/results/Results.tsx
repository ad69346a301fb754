import { useLayoutEffect } from "preact/hooks";
import type { BridgeTablesAnswer, Result, SwissTiebreaksAnswer } from "topboard";
import { BridgeResults } from "../bridge/BridgeResults";
import { useLayer } from "../state/place";
import { useStore } from "../state/store";
import { SwissResults } from "../swiss/SwissResults";
import { Remedies } from "../ui/Remedies";
import { EditorSheet } from "./editor/EditorSheet";
import { KeepSheet } from "./KeepSheet";
import { Opener } from "./Opener";
import { opening, serial } from "./opening";
import { ReadingSheet } from "./reading/ReadingSheet";
import { useSheet } from "./sheets";
import { KeepingNotice, RefusalNotice } from "./Troubles";
import { Unread } from "./Unread";
import type { Opened } from "./useOpened";
import { useRemedies } from "./useRemedies";

interface Props {
  opened: Opened;
  swiss: Result<SwissTiebreaksAnswer>;
  bridge: BridgeTablesAnswer;
}

function Shown({ opened, swiss, bridge }: Props) {
  if (!opened.id) return <Opener opened={opened} games={swiss.answer.games} />;
  if (!opened.event.game) return <Unread opened={opened} />;
  return opened.event.game === "swiss" ? (
    <SwissResults opened={opened} reference={swiss} />
  ) : (
    <BridgeResults opened={opened} reference={bridge} />
  );
}

function Sheets({ opened }: { opened: Opened }) {
  const [sheet, setSheet] = useSheet();
  const props = { opened, onClose: () => setSheet(undefined) };
  if (!sheet || !opened.id) return null;
  if (sheet.name === "editor") return <EditorSheet target={sheet} {...props} />;
  return sheet.name === "reading" ? <ReadingSheet {...props} /> : <KeepSheet {...props} />;
}

export function Results(props: Props) {
  const { id, view, setView } = props.opened;
  const awaited = useStore(opening);
  const remedies = useRemedies(props.opened);
  const key = useStore(serial);

  // A link names the player or pair to open at.
  const [, setWho] = useLayer<string>("who");
  useLayoutEffect(() => {
    if (!view.who) return;
    setWho(view.who);
    setView({ who: "" });
  }, [view.who, setWho, setView]);

  return (
    <Remedies.Provider value={remedies}>
      <KeepingNotice opened={props.opened} />
      {awaited ? (
        <p class="working" role="status" aria-busy="true">
          Reading {awaited}…
        </p>
      ) : (
        <RefusalNotice />
      )}
      {(id || !awaited) && <Shown key={key} {...props} />}
      <Sheets opened={props.opened} />
    </Remedies.Provider>
  );
}
