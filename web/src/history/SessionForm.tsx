import { useState } from "preact/hooks";
import type { Fields } from "../state/link";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { formOf } from "../ui/form";
import { Notice } from "../ui/Notice";
import { addToLog, logFile, readLog, type Outcome } from "./log";

export interface Known {
  boards?: number;
  percent?: number;
  date?: string | null;
  /** The names in the pair, one of which is the partner. */
  partners?: readonly string[];
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Asks for what is not yet known of a session, and adds it to the log. */
export function SessionForm({ onAdded, ...known }: Known & { onAdded?: () => void }) {
  const [fields, setFields] = useState<Fields>({ date: known.date ?? today() });
  const [outcome, setOutcome] = useState<Outcome>();
  const [saving, setSaving] = useState(false);
  const form = formOf(fields, (next) => {
    setFields(next);
    setOutcome(undefined);
  });
  const logged = readLog().sessions.flatMap(({ partner }) => partner ?? []);

  const add = async () => {
    setSaving(true);
    const { date = "", boards = "", percent = "", partner = "" } = fields;
    const session = {
      date,
      partner,
      boards: known.boards ?? boards,
      percent: known.percent ?? percent,
    };
    setOutcome(await addToLog([logFile("", [session])]));
    setSaving(false);
    onAdded?.();
  };

  return (
    <div class="session-form stack" aria-busy={saving}>
      {known.percent === undefined && (
        <div class="abreast">
          <TextField {...form.bind("percent")} label="Percentage" keyboard="decimal" />
          <TextField {...form.bind("boards")} label="Boards" keyboard="numeric" />
        </div>
      )}
      <div class="abreast">
        <TextField {...form.bind("date")} label="Date" type="date" />
        <TextField
          {...form.bind("partner")}
          label="Partner"
          placeholder="Optional"
          suggestions={[...new Set([...(known.partners ?? []), ...logged])]}
        />
      </div>
      <Button kind="primary" disabled={saving} onClick={() => void add()}>
        Save to the log
      </Button>
      {outcome && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
    </div>
  );
}
