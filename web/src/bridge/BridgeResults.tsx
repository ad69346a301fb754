import { useState } from "preact/hooks";
import { CheckReport, CheckVerdict } from "../results/Check";
import { Event } from "../results/Event";
import { Exports } from "../results/Exports";
import { MovesNotice } from "../results/moves";
import type { Opened } from "../results/useOpened";
import { Card } from "../ui/Card";
import { SelectField } from "../ui/fields";
import { formOf } from "../ui/form";
import { FaultNotice } from "../ui/Notice";
import { Segments } from "../ui/Segments";
import { counted } from "../ui/words";
import type { RankAnswer } from "./answers";
import { BridgeRules } from "./BridgeRules";
import { PairLists } from "./PairLists";
import type { BridgeReference } from "./reference";
import { Scorecard } from "./Scorecard";
import { useBridgeEvent } from "./useBridgeEvent";

interface Props {
  opened: Opened;
  reference: BridgeReference;
}

const tabs = [
  { value: "standings", label: "Standings" },
  { value: "check", label: "Check" },
];

function subtitleOf({ date, pairs, sessions }: RankAnswer): string {
  return [date, counted(pairs.length, "pair"), sessions[0]?.source].filter(Boolean).join(" · ");
}

export function BridgeResults({ opened, reference }: Props) {
  const [tab, setTab] = useState("standings");
  const [who, setWho] = useState<string>();
  const event = useBridgeEvent(opened);
  const { ranked, request, change, check } = event;
  const { files } = opened;
  const answer = ranked.result?.answer;
  const form = formOf(opened.fields, opened.setFields, ranked.error);
  const checking = tab === "check" && answer?.has_published;

  return (
    <>
      <Event
        opened={opened}
        title={answer?.event}
        subtitle={answer && subtitleOf(answer)}
        gist={event.description.replace(/^.*?\. /, "")}
        failed={Boolean(ranked.error)}
        rules={<BridgeRules {...{ form, opened, reference, answer }} />}
      >
        <FaultNotice asked={ranked} />
        {!checking && files.length === 1 && (
          <CheckVerdict asked={check.asked} onOpen={() => setTab("check")} />
        )}
        {!checking && change && <MovesNotice {...change} />}
        <Card>
          {answer?.has_published && (
            <Segments bare look="tabs" label="Show" value={tab} onChange={setTab} options={tabs} />
          )}
          {checking && files.length > 1 && (
            <SelectField
              label="File to check"
              value={String(event.checkedAt)}
              onChange={(index) => event.setCheckedAt(Number(index))}
              options={files.map(({ name }, index) => ({ value: String(index), label: name }))}
            />
          )}
          {checking ? (
            <CheckReport {...check} />
          ) : (
            <>
              <PairLists event={event} onPick={setWho} />
              <Exports name="standings" request={request} files={files} />
            </>
          )}
        </Card>
      </Event>
      {who !== undefined && (
        <Scorecard
          pair={answer?.pairs.find(({ id }) => id === who)}
          request={{ ...request, command: "bridge explain", who }}
          files={files}
          bands={reference.bands}
          onClose={() => setWho(undefined)}
        />
      )}
    </>
  );
}
