import { FileFields } from "../results/FileFields";
import type { Opened } from "../results/useOpened";
import { withFiles } from "../state/files";
import { CheckField, SelectField, TextField } from "../ui/fields";
import { FileButton } from "../ui/FileButton";
import { FileList } from "../ui/FileList";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";
import { capitalised } from "../ui/words";
import type { RankAnswer } from "./answers";
import type { BridgeReference } from "./reference";
import { readingKeys } from "./useBridgeEvent";

const rarerKeys = ["small_groups", "rounding", "scale", "top", "winners", "carry_over"];

// Where the library's code for a choice is no name to show.
const names: Record<string, string | undefined> = {
  "cross-imps": "Cross-IMPs",
  law: "By Law 12C2(c)",
  acbl: "ACBL",
  acblscore: "ACBLscore",
  ebu: "EBU",
  "2": "2 and 1",
  "1": "1 and ½",
};

interface Props {
  form: Form;
  opened: Opened;
  reference: BridgeReference;
  answer: RankAnswer | undefined;
}

export function BridgeRules({ form, opened, reference, answer }: Props) {
  const inUse = (key: string) => String(answer?.rules[key] ?? "");
  const choice = (key: string, label: string) => {
    const field = form.bind(key, inUse(key));
    const options = reference.options[key] ?? [];
    const meaning = options.find(({ value }) => value === field.value)?.meaning;
    return (
      <SelectField
        {...field}
        label={label}
        hint={meaning && key !== "method" ? `${capitalised(meaning)}.` : undefined}
        options={options.map(({ value }) => ({ value, label: names[value] ?? capitalised(value) }))}
      />
    );
  };
  const method = form.fields.method || inUse("method");
  const boards = answer?.sessions.at(-1)?.boards ?? [];

  return (
    <>
      {choice("method", "Method")}
      {method === "butler" && (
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
      <SelectField
        {...form.bind("after_board")}
        label="Standings after"
        options={[
          { value: "", label: "All boards" },
          ...boards.map((board) => ({ value: String(board), label: `Board ${board}` })),
        ]}
      />
      <div>
        <p class="label">Sessions of this event</p>
        <FileList files={opened.files} onChange={opened.setFiles} />
      </div>
      <FileButton icon="plus" onFiles={(more) => opened.setFiles(withFiles(opened.files, more))}>
        Add a session
      </FileButton>
      <Fold title="More settings" wanted={form.uses(...rarerKeys, ...readingKeys)}>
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
        <TextField
          {...form.bind("top")}
          label="Top on a full board"
          keyboard="decimal"
          placeholder="Automatic"
        />
        <CheckField {...form.bind("carry_over")} label="Add the file's carry-over" />
        <TextField
          {...form.bind("session")}
          label="Only this session of the file"
          keyboard="numeric"
          placeholder="All"
        />
        <FileFields form={form} />
      </Fold>
    </>
  );
}
