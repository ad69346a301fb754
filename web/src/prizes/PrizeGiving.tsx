import { useMemo } from "preact/hooks";
import type { Block, SwissPrizesAnswer } from "topboard";
import type { Request } from "../library/types";
import { useReply } from "../library/useReply";
import { Caveats } from "../results/Caveats";
import { Exports } from "../results/Exports";
import { Blocks } from "../ui/Blocks";
import { Current } from "../ui/Current";
import { CheckField, SelectField, TextField } from "../ui/fields";
import { Fold } from "../ui/Fold";
import { formOfChanges, pick, type Form } from "../ui/form";
import { FaultNotice } from "../ui/Notice";
import { isComplete } from "./conditions";
import { PrizeForm } from "./PrizeForm";
import { rowsOf } from "./prizeList";
import type { ViewProps } from "./view";

const ways = [
  { value: "equal", label: "Equally" },
  { value: "hort", label: "Hort: half by place, half equally" },
  { value: "tiebreak", label: "Not at all: by tie-break" },
  { value: "us", label: "As US Chess does" },
];

function Sharing({ form, usual, who }: { form: Form; usual: string; who: string }) {
  const share = form.bind("share", usual);
  return (
    <div class="sharing">
      <SelectField label={`Level ${who} share cash`} options={ways} {...share} />
      {(["equal", "hort"].includes(share.value) || form.uses("minimum")) && (
        <TextField
          label="Smallest share"
          keyboard="decimal"
          placeholder="Any"
          {...form.bind("minimum")}
        />
      )}
      {share.value === "us" && (
        <CheckField label="Also pay those who withdrew" {...form.bind("pay_withdrawn")} />
      )}
    </div>
  );
}

const hasId = (block: Block, ...ids: string[]) => block.type !== "facts" && ids.includes(block.id);
const isReason = (block: Block) => hasId(block, "reasons", "reason");

function WhyNot({ opened, ranked, files, request }: ViewProps & { request: Request }) {
  const who = opened.view.prizes_who ?? "";
  const asked = useReply(who ? { ...request, who } : null, files);
  const options = useMemo(
    () =>
      ranked.standings
        .map(({ number, name }) => ({ value: String(number), label: name }))
        .sort((a, b) => a.label.localeCompare(b.label)),
    [ranked],
  );
  return (
    <div class="stack no-print">
      <SelectField
        label="Why, or why not?"
        value={who}
        options={[{ value: "", label: `Choose a ${ranked.words.player}` }, ...options]}
        onChange={(number) => opened.setView({ prizes_who: number })}
      />
      <Current asked={asked}>
        {({ document }) => (
          <Blocks announce blocks={document.blocks.filter((b) => hasId(b, "summary", "why_not"))} />
        )}
      </Current>
    </div>
  );
}

/** The prize list, and the sheet to read out. */
export function PrizeGiving(props: ViewProps) {
  const { opened, ranked, files } = props;
  const text = opened.fields.prize_list ?? "";
  const unfinished = rowsOf(text)?.find(({ condition }) => !isComplete(condition));
  const request = {
    ...props.request,
    ...pick(opened.fields, ["prize_list", "share", "minimum", "pay_withdrawn"]),
    command: "swiss prizes",
  };
  const asked = useReply<SwissPrizesAnswer>(text.trim() && !unfinished ? request : null, files);
  const { result, error } = asked;
  const form = formOfChanges(opened.fields, opened.setSettings, error);
  const asRead = result?.answer.prizes.map(({ name, amount, for: condition }) => ({
    name,
    amount: String(amount ?? ""),
    condition,
  }));
  const inList = error?.field === "prize_list" ? error : undefined;
  const shownInForm = error?.field === "minimum" || (inList && (inList.line || !rowsOf(text)));

  return (
    <>
      <div class="stack no-print">
        <PrizeForm {...{ opened, ranked }} fault={inList} asRead={error ? undefined : asRead} />
        {text && (
          <Sharing
            form={form}
            who={ranked.words.players}
            usual={ranked.rules === "us-chess" ? "us" : "equal"}
          />
        )}
        {unfinished && <p class="doubt">Finish saying who “{unfinished.name}” is for.</p>}
        {!shownInForm && <FaultNotice asked={asked} />}
      </div>
      <Current asked={asked}>
        {({ answer, document }) => (
          <>
            <h3>Prize-giving, lowest first</h3>
            <Caveats answer={answer} />
            <Blocks
              blocks={document.blocks.filter((b) => !isReason(b) && !hasId(b, "order_differs"))}
            />
            <WhyNot {...props} request={request} />
            <div class="no-print">
              <Fold title="Why, for every winner">
                <Blocks blocks={document.blocks.filter((block) => hasId(block, "reason"))} />
              </Fold>
            </div>
          </>
        )}
      </Current>
      {result && !error && <Exports name="prizes" {...{ result, request, files }} />}
    </>
  );
}
