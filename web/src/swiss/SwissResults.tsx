import { useState } from "preact/hooks";
import type { Result, ResultsFile } from "../library/types";
import { CheckReport, CheckVerdict } from "../results/Check";
import { Event } from "../results/Event";
import { Exports } from "../results/Exports";
import { MovesNotice } from "../results/moves";
import type { Opened } from "../results/useOpened";
import type { Fields } from "../state/link";
import { Announce } from "../ui/Announce";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { formOf } from "../ui/form";
import { FaultNotice, Notice } from "../ui/Notice";
import { Segments } from "../ui/Segments";
import { capitalised } from "../ui/words";
import type { RankAnswer } from "./answers";
import { Comparison, type Picked } from "./Comparison";
import { Outlook } from "./Outlook";
import { PlayerTable } from "./PlayerTable";
import type { SwissReference } from "./reference";
import { SwissRules } from "./SwissRules";
import { useSwissEvent } from "./useSwissEvent";

interface Props {
  opened: Opened;
  files: readonly ResultsFile[];
  reference: Result<SwissReference>;
}

function gistOf({ rules, tiebreaks }: RankAnswer, { rule_sets }: SwissReference): string {
  const title = rule_sets.find(({ name }) => name === rules)?.title ?? rules;
  return `${title} · ${["Points", ...tiebreaks].join(", ")}`;
}

// The library's title is "EVENT: standings after round 6".
function subtitleOf({ answer, document }: Result<RankAnswer>): string {
  return `${capitalised(document.title.slice(answer.event.length).replace(/^: /, ""))} · ${answer.read}`;
}

export function SwissResults({ opened, files, reference }: Props) {
  const [wantedTab, setTab] = useState("standings");
  const [outlook, setOutlook] = useState<Fields>({});
  const [picked, setPicked] = useState<Picked>();
  const event = useSwissEvent(opened, files, wantedTab === "crosstable");
  const { ranked, check, request, change } = event;
  const answer = ranked.result?.answer;
  const form = formOf(opened.fields, opened.setFields, ranked.error);

  const tabs = [
    { value: "standings", label: "Standings" },
    { value: "crosstable", label: "Crosstable" },
    ...(answer?.pending.length ? [{ value: "outlook", label: "Outlook" }] : []),
    ...(check.asked.result ? [{ value: "check", label: "Check" }] : []),
  ];
  const tab = tabs.find(({ value }) => value === wantedTab)?.value ?? "standings";
  const pickPlayer = (key: string) =>
    setPicked(
      picked?.picking && picked.who !== key ? { who: picked.who, rival: key } : { who: key },
    );

  return (
    <>
      <Event
        opened={opened}
        title={answer?.event}
        subtitle={ranked.result && subtitleOf(ranked.result)}
        gist={answer && gistOf(answer, reference.answer)}
        failed={Boolean(ranked.error)}
        rules={<SwissRules form={form} reference={reference.answer} answer={answer} />}
      >
        <Announce text={answer ? `${answer.standings[0]?.name ?? "Nobody"} is first.` : ""} />
        {opened.files.length > 1 && (
          <Notice tone="warn">Only the first file, {files[0]?.name}, is shown.</Notice>
        )}
        <FaultNotice asked={ranked} />
        {tab !== "check" && tab !== "outlook" && (
          <>
            <CheckVerdict asked={check.asked} onOpen={() => setTab("check")} />
            {change && <MovesNotice {...change} />}
          </>
        )}
        <Card>
          <Segments bare look="tabs" label="Show" value={tab} onChange={setTab} options={tabs} />
          {picked?.picking && (
            <div class="picking">
              <Notice
                tone="warn"
                action={
                  <Button kind="quiet" onClick={() => setPicked(undefined)}>
                    Cancel
                  </Button>
                }
              >
                Tap the player to compare with{" "}
                {answer?.standings.find(({ number }) => String(number) === picked.who)?.name}.
              </Notice>
            </div>
          )}
          {tab === "check" && <CheckReport {...check} />}
          {tab === "outlook" && (
            <Outlook
              event={event}
              files={files}
              fields={outlook}
              setFields={setOutlook}
              onPick={pickPlayer}
            />
          )}
          {(tab === "standings" || tab === "crosstable") && (
            <>
              <PlayerTable event={event} chosen={picked?.who} onPick={pickPlayer} />
              <Exports
                name={tab}
                request={{ ...request, crosstable: tab === "crosstable" }}
                files={files}
              />
            </>
          )}
        </Card>
      </Event>
      {picked && !picked.picking && answer && (
        <Comparison
          picked={picked}
          onPick={setPicked}
          players={answer.standings}
          request={request}
          files={files}
        />
      )}
    </>
  );
}
