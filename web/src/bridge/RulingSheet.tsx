import { useState } from "preact/hooks";
import type { BridgeTravellersAnswer } from "topboard";
import { sentenceOf } from "../library/document";
import { useReply } from "../library/useReply";
import type { Opened } from "../results/useOpened";
import { useLayer } from "../state/place";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Segments } from "../ui/Segments";
import { Sheet } from "../ui/Sheet";
import { awards } from "./awards";
import type { BridgeEvent } from "./useBridgeEvent";

/** A line of a traveller. */
export interface RuledTable {
  /** What stands before the equals sign of a ruling for North-South. */
  target: string;
  session: number;
  board: number;
  ns: string;
  ew: string;
}

export const useRuling = () => useLayer<RuledTable>("ruling");

interface Props {
  table: RuledTable;
  opened: Opened;
  event: BridgeEvent;
  onClose: () => void;
}

/** A director's ruling at one table. The library says what it means before it is made. */
export function RulingSheet({ table, opened, event, onClose }: Props) {
  const { target, session, board, ns, ew } = table;
  /** The pair to penalise; none for a change of the result. */
  const [penalised, setPenalised] = useState("");
  const [draft, setDraft] = useState("");
  const typed = draft.trim();
  const ruling = penalised
    ? `${target.slice(0, -ns.length)}${penalised}=penalty ${typed}`
    : `${target}=${typed}`;

  const made = opened.changes.ruling ?? [];
  const asked = useReply<BridgeTravellersAnswer>(
    typed
      ? { ...event.request, command: "bridge travellers", board, ruling: [...made, ruling] }
      : null,
    event.files,
  );
  const preview = asked.busy || asked.error ? undefined : asked.result?.answer;
  const doubt = preview?.diagnostics.find(({ code, line }) => code === "impossible-score" && !line);
  const here = (event.ranked.result?.answer.changes ?? []).filter(
    (change) =>
      change.session === session && change.board === board && [ns, ew].includes(change.id),
  );

  const change = (label: string, list: readonly string[]) => {
    opened.updateWithUndo(label, { changes: { ...opened.changes, ruling: list } });
    onClose();
  };
  const make = () => {
    if (preview) change(`Made a ruling on board ${board}`, [...made, ruling]);
  };
  const kinds = [
    { value: "", label: "Result" },
    ...[ns, ew].filter(Boolean).map((id) => ({ value: id, label: `Penalise ${id}` })),
  ];

  return (
    <Sheet title={`Board ${board}: ${ns} against ${ew || "nobody"}`} onClose={onClose}>
      {here.length > 0 && (
        <ul class="items" aria-label="Rulings at this table">
          {here.map(({ text, description }, index) => (
            <li key={index}>
              <span>{description}</span>
              <Button
                kind="quiet"
                onClick={() =>
                  change("Took a ruling back", made.toSpliced(made.lastIndexOf(text), 1))
                }
              >
                Take back
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Segments
        label="A director's ruling"
        value={penalised}
        options={kinds}
        onChange={(id) => {
          setPenalised(id);
          setDraft("");
        }}
      />
      <TextField
        label={penalised ? "Points, or a share of a top" : `The result, from the side of ${ns}`}
        placeholder={penalised ? "2 or 25%" : "420, 4S+1 N or made"}
        value={draft}
        onChange={setDraft}
        onEnter={make}
        error={asked.error && !asked.busy ? sentenceOf(asked.error) : undefined}
      />
      {!penalised && (
        <div class="bridge-keys thirds">
          {awards.map(({ text, label }) => (
            <Button key={text} pressed={typed === text} onClick={() => setDraft(text)}>
              {label}
            </Button>
          ))}
        </div>
      )}
      <div class="ruling-preview" role="status" aria-busy={asked.busy}>
        <p>{preview?.changes.at(-1)?.description}</p>
        {doubt && <p class="doubt">{doubt.message}</p>}
      </div>
      <Button kind="primary" disabled={!preview} onClick={make}>
        Make the ruling
      </Button>
      <p class="hint">It stays in the standings until you take it back. The file is not altered.</p>
    </Sheet>
  );
}
