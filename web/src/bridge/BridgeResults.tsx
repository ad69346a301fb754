import { useMemo, useState } from "preact/hooks";
import { useReply } from "../library/useReply";
import { Caveats } from "../results/Caveats";
import { CheckReport, CheckVerdict } from "../results/Check";
import { Event } from "../results/Event";
import { Exports } from "../results/Exports";
import { movesBetween, MovesNotice } from "../results/moves";
import type { Opened } from "../results/useOpened";
import { Card } from "../ui/Card";
import { Current } from "../ui/Current";
import { SelectField, TextField } from "../ui/fields";
import { formOf, pick } from "../ui/form";
import { FaultNotice } from "../ui/Notice";
import { Segments } from "../ui/Segments";
import { counted } from "../ui/words";
import type { CheckAnswer, RankAnswer } from "./answers";
import { BridgeRules, readingKeys } from "./BridgeRules";
import { PairLists } from "./PairLists";
import type { BridgeReference } from "./reference";
import { Scorecard } from "./Scorecard";

function placesOf(answer: RankAnswer | undefined) {
  return answer?.pairs.map(({ id, rank }) => ({ key: id, name: `pair ${id}`, rank })) ?? [];
}

export function BridgeResults({
  opened,
  reference,
}: {
  opened: Opened;
  reference: BridgeReference;
}) {
  const { files, fields, setFields } = opened;
  const [tab, setTab] = useState("standings");
  const [query, setQuery] = useState("");
  const [who, setWho] = useState<string>();
  const [checkedIndex, setCheckedIndex] = useState(0);

  const request = { ...fields, command: "bridge rank" };
  const reading = pick(fields, readingKeys);
  const changed = Object.keys(fields).some((key) => fields[key] && !reading[key]);
  const ranked = useReply<RankAnswer>(request, files);
  const usual = useReply<RankAnswer>(
    changed ? { ...reading, command: "bridge rank" } : null,
    files,
  );
  const answer = ranked.result?.answer;
  const moves = useMemo(
    () => movesBetween(placesOf(usual.result?.answer), placesOf(answer)),
    [usual.result, answer],
  );

  const checkedAt = Math.min(checkedIndex, files.length - 1);
  const checkedFile = useMemo(() => files.slice(checkedAt, checkedAt + 1), [files, checkedAt]);
  const checked = useReply<CheckAnswer>(
    answer?.has_published ? { ...reading, command: "bridge check" } : null,
    checkedFile,
  );
  const [rules] = ranked.result?.document.blocks ?? [];
  const checking = tab === "check" && answer?.has_published;

  return (
    <>
      <Event
        opened={opened}
        title={ranked.result?.document.title}
        subtitle={
          answer && `${answer.sessions[0]?.source ?? ""}, ${counted(answer.pairs.length, "pair")}`
        }
        gist={rules?.type === "paragraph" ? rules.text.replace(/^.*?\. /, "") : undefined}
        failed={Boolean(ranked.error)}
        rules={
          <BridgeRules
            form={formOf(fields, setFields, ranked.error)}
            {...{ opened, reference, answer }}
          />
        }
      >
        <FaultNotice asked={ranked} />
        {!checking && files.length === 1 && (
          <CheckVerdict asked={checked} onOpen={() => setTab("check")} />
        )}
        {changed && usual.result && !ranked.error && (
          <MovesNotice moves={moves} cause="With your rules" onUndo={() => setFields(reading)} />
        )}
        <Card>
          {answer?.has_published && (
            <Segments
              bare
              look="tabs"
              label="Show"
              value={tab}
              onChange={setTab}
              options={[
                { value: "standings", label: "Standings" },
                { value: "check", label: "Check" },
              ]}
            />
          )}
          {checking ? (
            <>
              {files.length > 1 && (
                <SelectField
                  label="File to check"
                  value={String(checkedAt)}
                  onChange={(index) => setCheckedIndex(Number(index))}
                  options={files.map(({ name }, index) => ({ value: String(index), label: name }))}
                />
              )}
              <CheckReport asked={checked} />
              <Exports
                name="check"
                request={{ ...reading, command: "bridge check" }}
                files={checkedFile}
              />
            </>
          ) : (
            <>
              <TextField
                bare
                type="search"
                label="Find a pair"
                placeholder="Find a pair"
                value={query}
                onChange={setQuery}
              />
              <Current asked={ranked}>
                {(result) => (
                  <>
                    <Caveats notes={result.answer.notes} />
                    <PairLists
                      blocks={result.document.blocks.slice(1)}
                      differences={
                        changed || files.length > 1 ? undefined : checked.result?.answer.differences
                      }
                      {...{ query, moves }}
                      onPick={setWho}
                    />
                    <p class="hint">
                      <span class="no-print">Tap a pair for its scorecard. </span>
                      {rules?.type === "paragraph" && rules.text}
                    </p>
                  </>
                )}
              </Current>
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
