import type { SwissRankAnswer } from "topboard";
import { sentenceOf } from "../library/document";
import type { Fault } from "../library/types";
import type { Opened } from "../results/useOpened";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { ConditionField } from "./ConditionField";
import { firstLine, nextRow, rowsOf, textOf, withCondition, type PrizeRow } from "./prizeList";

interface Props {
  opened: Opened;
  ranked: SwissRankAnswer;
  /** What the library found wrong with the list. */
  fault: Fault | undefined;
  /** The list as the library read it, if it could. */
  asRead: readonly PrizeRow[] | undefined;
}

function Rows({ opened, ranked, fault, rows }: Props & { rows: readonly PrizeRow[] }) {
  const change = (index: number, changes: Partial<PrizeRow>) => {
    const next = rows.map((row, at) => (at === index ? { ...row, ...changes } : row));
    opened.setSettings({ prize_list: textOf(next) });
  };
  const remove = (index: number) =>
    opened.updateWithUndo(`Removed ${rows[index]?.name || "a prize"}`, {
      settings: { ...opened.event.settings, prize_list: textOf(rows.toSpliced(index, 1)) },
    });
  return (
    <ol class="prize-rows" aria-label="Prize list">
      {rows.map((row, index) => (
        <li key={index}>
          <div class="prize">
            <TextField
              label="Prize"
              value={row.name}
              onChange={(name) => change(index, { name })}
            />
            <TextField
              label="Amount"
              keyboard="decimal"
              placeholder="Trophy"
              value={row.amount}
              onChange={(amount) => change(index, { amount })}
            />
            <Button
              kind="quiet"
              icon="close"
              label={`Remove ${row.name}`}
              onClick={() => remove(index)}
            />
          </div>
          {(ranked.detail_names.length > 0 || row.condition) && (
            <ConditionField
              label="For"
              everyone="Everyone, by place"
              value={row.condition}
              onChange={(condition) => change(index, withCondition(row, condition))}
              ranked={ranked}
            />
          )}
          {fault?.line === index + firstLine && (
            <p class="error" role="alert">
              {sentenceOf(fault)}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}

function TypedList({ opened, fault, asRead }: Props) {
  const text = opened.fields.prize_list ?? "";
  const toForm = () => {
    if (asRead && !rowsOf(text)) opened.setSettings({ prize_list: textOf(asRead) });
    opened.setView({ prizes_typed: "" });
  };
  return (
    <>
      <div class="field">
        <textarea
          rows={7}
          aria-label="Prize list as text"
          aria-invalid={Boolean(fault)}
          spellcheck={false}
          placeholder={"Prize, Amount, For\nFirst, 200\nSecond, 100\nClub cup"}
          value={text}
          onInput={(event) => opened.setSettings({ prize_list: event.currentTarget.value })}
        />
        {fault && (
          <p class="error" role="alert">
            {fault.line ? `Line ${fault.line}. ` : ""}
            {sentenceOf(fault)}
          </p>
        )}
      </div>
      <div class="cluster">
        <Button kind="quiet" disabled={!asRead && !rowsOf(text)} onClick={toForm}>
          Use the form
        </Button>
      </div>
    </>
  );
}

/** The prize list: a row of fields for each prize, or the table as text. */
export function PrizeForm(props: Props) {
  const { opened } = props;
  const rows = opened.view.prizes_typed ? undefined : rowsOf(opened.fields.prize_list ?? "");
  if (!rows) return <TypedList {...props} />;
  const add = () => opened.setSettings({ prize_list: textOf([...rows, nextRow(rows)]) });
  return (
    <>
      {rows.length === 0 ? (
        <p class="hint">List the prizes to see who gets each. One with no amount is a trophy.</p>
      ) : (
        <Rows {...props} rows={rows} />
      )}
      <div class="cluster">
        <Button icon="plus" kind={rows.length === 0 ? "primary" : undefined} onClick={add}>
          Add a prize
        </Button>
        <Button kind="quiet" onClick={() => opened.setView({ prizes_typed: "true" })}>
          Type or paste the list
        </Button>
      </div>
    </>
  );
}
