import type { BridgeCalcAnswer, BridgeTablesAnswer } from "topboard";
import { ExampleHint } from "../calculator/ExampleHint";
import type { Fields } from "../state/link";
import { Card } from "../ui/Card";
import { SelectField, TextField } from "../ui/fields";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";
import { Segments } from "../ui/Segments";

/** Every key of the form, with what an empty field means. */
export const matchpointDefaults: Fields = {
  boards: "",
  pairs: "",
  top: "",
  earned: "",
  target: "",
  remaining: "0",
  av_plus: "0",
  av: "0",
  av_minus: "0",
  av_plus_rate: "60",
  av_minus_rate: "40",
  penalty: "0",
  averages: "flat",
  scale: "2",
  movement: "",
};

interface Props {
  form: Form;
  reference: BridgeTablesAnswer;
  answer: BridgeCalcAnswer | undefined;
}

export function MatchpointForm({ form, reference, answer }: Props) {
  const number = (key: string, label: string, keyboard: "numeric" | "decimal") => (
    <TextField
      {...form.bind(key)}
      label={label}
      keyboard={keyboard}
      placeholder={matchpointDefaults[key]}
    />
  );
  return (
    <>
      <Card title="Your session" action={<ExampleHint form={form} />}>
        <div class="abreast">
          {number("earned", "Matchpoints earned", "decimal")}
          {number("boards", "Boards scored", "numeric")}
        </div>
        <div class="abreast">
          <TextField
            {...form.bind("pairs")}
            label="Pairs compared"
            keyboard="numeric"
            placeholder={String(answer?.inputs.pairs ?? "")}
            onChange={(pairs) => form.change({ pairs, top: "" })}
          />
          <TextField
            {...form.bind("top")}
            label="or top on a board"
            keyboard="decimal"
            placeholder={String(answer?.top ?? "")}
            onChange={(top) => form.change({ top, pairs: "" })}
          />
        </div>
        <p class="hint">Count one pair for each table that plays a board.</p>
        <div class="abreast">
          {number("target", "Target %", "decimal")}
          {number("remaining", "Boards remaining", "numeric")}
        </div>
        <Segments
          {...form.bind("scale", matchpointDefaults.scale)}
          label="Scale"
          options={[
            { value: "2", label: "2 and 1" },
            { value: "1", label: "1 and ½ (ACBL)" },
          ]}
        />
        <SelectField
          {...form.bind("movement")}
          label="Movement"
          options={[
            { value: "", label: "Not sure" },
            ...reference.movements.map(({ name, label }) => ({ value: name, label })),
          ]}
        />
      </Card>
      <Card title="Artificial scores and penalties">
        <div class="abreast">
          {number("av_plus", "Av+ boards", "numeric")}
          {number("av", "Av boards", "numeric")}
          {number("av_minus", "Av− boards", "numeric")}
        </div>
        <p class="hint">Count these in the boards scored, but not in the matchpoints earned.</p>
        <Segments
          {...form.bind("averages", matchpointDefaults.averages)}
          label="Awards"
          options={[
            { value: "flat", label: "Flat" },
            { value: "law", label: "By Law 12C2(c)" },
          ]}
        />
        {number("penalty", "Penalty matchpoints", "decimal")}
        <Fold title="Other rates" wanted={form.uses("av_plus_rate", "av_minus_rate")}>
          <div class="abreast">
            {number("av_plus_rate", "Average-plus %", "decimal")}
            {number("av_minus_rate", "Average-minus %", "decimal")}
          </div>
        </Fold>
      </Card>
    </>
  );
}
