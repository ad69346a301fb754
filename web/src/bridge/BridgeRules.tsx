import type { BridgeRankAnswer, BridgeTablesAnswer } from "topboard";
import type { Opened } from "../results/useOpened";
import { withFiles } from "../state/files";
import { CheckField, SelectField, TextField } from "../ui/fields";
import { FileButton } from "../ui/FileButton";
import { FileList } from "../ui/FileList";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";
import { capitalised } from "../ui/words";

const rarerKeys = ["small_groups", "rounding", "scale", "top", "winners", "carry_over"];

interface Props {
  form: Form;
  opened: Opened;
  reference: BridgeTablesAnswer;
  answer: BridgeRankAnswer | undefined;
}

function Files({ opened }: { opened: Opened }) {
  if (opened.event.entered) return null;
  return (
    <>
      <div>
        <p class="label">Files of this event</p>
        <FileList files={opened.files} onChange={opened.setFiles} />
      </div>
      <FileButton icon="plus" onFiles={(more) => opened.setFiles(withFiles(opened.files, more))}>
        Add a session or more boards
      </FileButton>
    </>
  );
}

export function BridgeRules({ form, opened, reference, answer }: Props) {
  const rules: Partial<Record<string, string | number | boolean | null>> = { ...answer?.rules };
  const inUse = (key: string) => String(rules[key] ?? "");
  const choice = (key: string, label: string) => {
    const field = form.bind(key, inUse(key));
    const options = reference.options[key] ?? [];
    const meaning = options.find(({ value }) => value === field.value)?.meaning;
    return (
      <SelectField
        {...field}
        label={label}
        hint={meaning && key !== "method" ? `${capitalised(meaning)}.` : undefined}
        options={options}
      />
    );
  };
  const method = form.fields.method || inUse("method");
  const boards = answer?.sessions.at(-1)?.boards ?? [];
  const top = (
    <TextField
      {...form.bind("top")}
      label="Top on a full board"
      keyboard="decimal"
      placeholder="Automatic"
    />
  );

  // A scorecard or a ranking alone is not scored again, so no rule of scoring applies to it.
  if (answer && answer.extent !== "travellers")
    return (
      <>
        {answer.extent === "scorecard" && method === "matchpoints" && top}
        <Files opened={opened} />
      </>
    );

  return (
    <>
      {choice("method", "Method")}
      {method === "butler" && choice("datum", "Datum")}
      {method === "butler" && inUse("datum") === "mean" && (
        <TextField
          {...form.bind("butler_drop")}
          label="Scores left out at each end of the datum"
          keyboard="numeric"
          placeholder={inUse("butler_drop")}
        />
      )}
      {method === "cross-imps" && choice("cross_imps", "Cross-IMPs are")}
      {choice("averages", "Artificial scores")}
      {method === "matchpoints" && choice("factoring", "Short boards")}
      {inUse("sections") && choice("sections", "Sections")}
      {(inUse("handicaps") || form.fields.handicaps) && choice("handicaps", "Handicaps")}
      <SelectField
        {...form.bind("after_board")}
        label="Standings after"
        options={[
          { value: "", label: "All boards" },
          ...boards.map((board) => ({ value: String(board), label: `Board ${board}` })),
        ]}
      />
      <Files opened={opened} />
      <Fold title="More settings" wanted={form.uses(...rarerKeys, "session")}>
        {choice("small_groups", "Fouled boards")}
        {choice("rounding", "Rounding")}
        {choice("scale", "Scale")}
        <SelectField
          {...form.bind("winners", inUse("winners"))}
          label="Winners"
          options={[
            { value: "1", label: "One list" },
            { value: "2", label: "N-S and E-W apart" },
          ]}
        />
        {top}
        <CheckField {...form.bind("carry_over")} label="Add the file's carry-over" />
        <TextField
          {...form.bind("session")}
          label="Only this session of the file"
          keyboard="numeric"
          placeholder="All"
        />
      </Fold>
    </>
  );
}
