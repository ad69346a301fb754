import type { ResultsFile } from "topboard";
import type { Fields } from "../state/link";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { CheckField, SelectField, TextField } from "../ui/fields";
import { FileButton } from "../ui/FileButton";
import { FileList } from "../ui/FileList";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";
import { addToLog } from "./changes";
import { addFiles, keepFiles } from "./openFiles";
import { OutcomeNotice } from "./OutcomeNotice";
import { useOutcome } from "./useOutcome";

interface Props {
  form: Form;
  settings: Fields;
  files: readonly ResultsFile[];
  hasLog: boolean;
}

export function HistoryFiles({ form, settings, files, hasLog }: Props) {
  const { outcome, busy, report } = useOutcome(
    JSON.stringify([settings, files.map(({ name }) => name)]),
  );
  return (
    <Card title="Result files">
      <p class="hint">
        They also show declaring against defending, and what stopping short of game or slam cost.
      </p>
      <FileList files={files} onChange={keepFiles} />
      <FileButton icon="plus" onFiles={addFiles}>
        Open result files
      </FileButton>
      {files.length > 0 && (
        <div class="stack" aria-busy={busy}>
          <TextField
            {...form.bind("player")}
            label="Player to follow"
            placeholder="Part of a name"
          />
          {hasLog && <CheckField {...form.bind("without_log")} label="Leave my log out" />}
          <Button disabled={busy} onClick={() => void report(addToLog(files, settings))}>
            Add these sessions to my log
          </Button>
          <OutcomeNotice outcome={outcome} />
        </div>
      )}
      <Fold title="More settings" wanted={form.uses("also", "dates", "long")}>
        <TextField {...form.bind("also")} label="Another spelling of the name" />
        <SelectField
          {...form.bind("dates")}
          label="A date such as 07/10/2025 has"
          options={[
            { value: "", label: "Automatic" },
            { value: "day-first", label: "The day first" },
            { value: "month-first", label: "The month first" },
          ]}
        />
        <TextField
          {...form.bind("long")}
          label="Boards in a long session"
          keyboard="numeric"
          placeholder="Automatic"
        />
      </Fold>
    </Card>
  );
}
