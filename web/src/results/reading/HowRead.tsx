import type { Reading, TableSchema } from "topboard";
import { Button } from "../../ui/Button";
import { CheckField, SelectField } from "../../ui/fields";
import { Fold } from "../../ui/Fold";
import { formOf } from "../../ui/form";
import { capitalised, counted } from "../../ui/words";
import { FileFields } from "../FileFields";
import { readingKeys, switchedRepair } from "../openEvent";
import type { Opened } from "../useOpened";
import { Columns, confirmed } from "./Columns";
import "./reading.css";
import type { Read } from "./useRead";

function tableOptions({ tables }: Reading) {
  return tables.map(({ number, line, rows, title }) => ({
    value: String(number),
    label: `${number}. ${title || `At line ${line}`} (${counted(rows, "row")})`,
  }));
}

function likeliestFirst(schemas: readonly TableSchema[], { schema }: Reading): TableSchema[] {
  const likeliest = schemas.filter(({ name }) => name === schema);
  return [...likeliest, ...schemas.filter(({ name }) => name !== schema)];
}

/** Shows all that was guessed about a file, and lets the user overrule it. */
export function HowRead({ opened, read: { answer, error, busy } }: { opened: Opened; read: Read }) {
  const { setSettings } = opened;
  const form = formOf(opened.fields, opened.setFields, error);
  const reading = answer?.reading;
  const schemas = answer?.schemas ?? [];
  const isTable = reading && reading.columns.length > 0;
  const inDoubt = !error && answer?.diagnostics.some(({ setting }) => setting?.key === "columns");
  const mayHaveTotals =
    form.uses("totals") ||
    (answer?.game === "swiss" &&
      (!isTable || reading.columns.some(({ role }) => role === "points")));
  const startAfresh = () => opened.clearSettings("Went back to the automatic reading", readingKeys);

  return (
    <div class="stack" aria-busy={busy}>
      {reading && reading.tables.length > 1 && (
        <SelectField
          label="Table"
          value={form.fields.table || String(reading.table)}
          // What was chosen for one table's columns does not hold for another's.
          onChange={(table) => setSettings({ table, columns: "", schema: "" })}
          options={tableOptions(reading)}
          hint={
            reading.joined.length > 0
              ? `Joined to it: ${reading.joined.map((number) => `table ${number}`).join(", ")}.`
              : undefined
          }
        />
      )}
      {isTable && (
        <>
          <p class="hint">Over each column, choose what it holds.</p>
          <Columns
            reading={reading}
            schemas={likeliestFirst(schemas, reading)}
            chosen={form.fields.columns ?? ""}
            onChange={(columns) => setSettings({ columns })}
          />
          {inDoubt && (
            <Button onClick={() => setSettings({ columns: confirmed(reading) })}>
              These columns are right
            </Button>
          )}
          <SelectField
            {...form.bind("schema")}
            error={undefined}
            label="Kind of table"
            hint={reading.notation ? `Results are written as ${reading.notation}.` : undefined}
            options={[
              {
                value: "",
                label:
                  reading.label && !form.fields.schema
                    ? `Automatic: ${reading.label}`
                    : "Automatic",
              },
              ...schemas.map(({ name, label }) => ({ value: name, label: capitalised(label) })),
            ]}
          />
        </>
      )}
      {answer && !isTable && !error && (
        <p class="sentence">
          This file's format says what each figure is, so no column is guessed.
        </p>
      )}
      {mayHaveTotals && (
        <SelectField
          {...form.bind("totals", "results")}
          label="Where a printed total differs from the results"
          options={[
            { value: "results", label: "Go by the results" },
            { value: "printed", label: "Go by the printed total" },
          ]}
        />
      )}
      {reading && reading.repairs.length > 0 && (
        <div role="group" aria-label="Repairs">
          <p class="label">Repairs</p>
          {reading.repairs.map(({ name, label, on }) => (
            <CheckField
              key={name}
              label={capitalised(label)}
              value={on ? "true" : ""}
              onChange={(value) =>
                setSettings(switchedRepair(opened.reading, name, Boolean(value)))
              }
            />
          ))}
        </div>
      )}
      {readingKeys.some((key) => key in opened.reading) && (
        <Button onClick={startAfresh}>Go back to the automatic reading</Button>
      )}
      <Fold title="Event and encoding" wanted={form.uses("event", "encoding")}>
        <FileFields form={form} />
      </Fold>
    </div>
  );
}
