import type { BridgeRankAnswer, BridgeTablesAnswer, Pair } from "topboard";
import { BridgeEntry } from "../entry/bridge/BridgeEntry";
import { ChangeList } from "../results/ChangeList";
import { CheckReport, CheckVerdict } from "../results/Check";
import { Event } from "../results/Event";
import { MovesNotice } from "../results/moves";
import type { Opened } from "../results/useOpened";
import { useLayer } from "../state/place";
import { Card } from "../ui/Card";
import { SelectField } from "../ui/fields";
import { formOf } from "../ui/form";
import { FaultNotice } from "../ui/Notice";
import { Segments } from "../ui/Segments";
import { Sheet } from "../ui/Sheet";
import { counted } from "../ui/words";
import { Boards } from "./Boards";
import { BridgeRules } from "./BridgeRules";
import { PairLists } from "./PairLists";
import { RulingSheet, useRuling } from "./RulingSheet";
import { Scorecard } from "./Scorecard";
import { useBridgeEvent, type BridgeEvent } from "./useBridgeEvent";

interface Props {
  opened: Opened;
  reference: BridgeTablesAnswer;
}

function subtitleOf({ date, extent, pairs, sessions }: BridgeRankAnswer): string {
  const size = extent === "scorecard" ? "One scorecard" : counted(pairs.length, "pair");
  return [date, size, sessions[0]?.source].filter(Boolean).join(" · ");
}

function titleOf(id: string, pairs: readonly Pair[] = []): string {
  const names = pairs.find((pair) => pair.id === id)?.names.join(" & ");
  return names && names !== id ? `Pair ${id}: ${names}` : `Pair ${id}`;
}

function tabsOf(answer: BridgeRankAnswer | undefined, entering: boolean) {
  return [
    entering && { value: "enter", label: "Enter" },
    { value: "standings", label: answer?.extent === "scorecard" ? "Scorecard" : "Standings" },
    answer?.extent === "travellers" && { value: "travellers", label: "Boards" },
    answer?.has_published && { value: "check", label: "Check" },
  ].filter((tab) => typeof tab === "object");
}

function Check({ opened, event }: { opened: Opened; event: BridgeEvent }) {
  return (
    <>
      {opened.files.length > 1 && (
        <SelectField
          label="File to check"
          value={String(event.checkedAt)}
          onChange={(checked) => opened.setView({ checked })}
          options={opened.files.map(({ name }, index) => ({ value: String(index), label: name }))}
        />
      )}
      <CheckReport {...event.check} />
    </>
  );
}

export function BridgeResults({ opened, reference }: Props) {
  const { files, view, setView } = opened;
  const [who, setWho] = useLayer<string>("who");
  const [ruling, setRuling] = useRuling();
  const event = useBridgeEvent(opened);
  const { ranked, change, check } = event;
  const answer = ranked.result?.answer;
  const form = formOf(opened.fields, opened.setFields, ranked.error);
  const { entered } = opened.event;
  const bridgeEntered = entered && "results" in entered ? entered : undefined;
  const tabs = tabsOf(answer, Boolean(bridgeEntered));
  const tab = tabs.find(({ value }) => value === view.tab)?.value ?? "standings";
  const describe = (_: string, text: string) =>
    answer?.changes.find((made) => made.text === text)?.description ?? `Ruling: ${text}`;

  return (
    <>
      <Event
        opened={opened}
        title={answer?.event}
        subtitle={answer && subtitleOf(answer)}
        gist={answer?.scoring}
        failed={Boolean(ranked.error)}
        rules={<BridgeRules {...{ form, opened, reference, answer }} />}
      >
        {tab !== "enter" && <FaultNotice asked={ranked} />}
        {tab === "standings" && files.length === 1 && !opened.changes.ruling && (
          <CheckVerdict asked={check.asked} onOpen={() => setView({ tab: "check" })} />
        )}
        {tab === "standings" && change && <MovesNotice {...change} />}
        {tab !== "enter" && tab !== "check" && <ChangeList {...{ opened, describe }} />}
        <Card>
          {tabs.length > 1 && (
            <Segments
              bare
              look="tabs"
              label="Show"
              value={tab}
              onChange={(next) => setView({ tab: next })}
              options={tabs}
            />
          )}
          {tab === "enter" && bridgeEntered && (
            <BridgeEntry entered={bridgeEntered} {...{ opened, event }} />
          )}
          {tab === "check" && <Check {...{ opened, event }} />}
          {tab === "travellers" && <Boards {...{ opened, event }} />}
          {tab === "standings" &&
            (answer?.extent === "scorecard" ? (
              <Scorecard who={answer.pairs[0]?.id ?? ""} event={event} bands={reference.bands} />
            ) : (
              <PairLists {...{ opened, event }} onPick={setWho} />
            ))}
        </Card>
      </Event>
      {who !== undefined && (
        <Sheet title={titleOf(who, answer?.pairs)} onClose={() => setWho(undefined)}>
          <Scorecard key={who} who={who} event={event} bands={reference.bands} />
        </Sheet>
      )}
      {ruling && (
        <RulingSheet table={ruling} {...{ opened, event }} onClose={() => setRuling(undefined)} />
      )}
    </>
  );
}
