import type { SwissRankAnswer } from "topboard";
import { Button } from "../ui/Button";
import { SelectField, TextField } from "../ui/fields";
import { clausesOf, conditionOf, labelOf, newClause, signs, type Clause } from "./conditions";
import { detailsOf } from "./details";

interface Props {
  label: string;
  /** What it means to have no condition. */
  everyone: string;
  value: string;
  onChange: (condition: string) => void;
  ranked: SwissRankAnswer;
}

/** Builds a condition from the columns that the event's players have. */
export function ConditionField({ label, everyone, value, onChange, ranked }: Props) {
  const details = detailsOf(ranked);
  const clauses = clausesOf(value);
  const options = [...details.keys()].map((name) => ({ value: name, label: labelOf(name) }));
  const change = (index: number, clause: Clause | undefined) =>
    onChange(conditionOf(clauses.toSpliced(index, 1, ...(clause ? [clause] : []))));
  const detailField = (index: number) => (
    <SelectField
      label={index === 0 ? label : "And"}
      value={clauses[index]?.detail ?? ""}
      options={[{ value: "", label: index === 0 ? everyone : "Nothing more" }, ...options]}
      onChange={(detail) => change(index, detail ? newClause(detail) : undefined)}
    />
  );
  if (clauses.length === 0) return detailField(0);
  return (
    <div class="condition">
      {clauses.map((clause, index) => (
        <div key={index} class="clause">
          {detailField(index)}
          <SelectField
            bare
            label="Comparison"
            value={clause.sign}
            options={signs}
            onChange={(sign) => change(index, { ...clause, sign })}
          />
          <TextField
            bare
            label={labelOf(clause.detail)}
            value={clause.value}
            suggestions={details.get(clause.detail)}
            onChange={(text) => change(index, { ...clause, value: text })}
          />
        </div>
      ))}
      {options[0] && (
        <Button
          kind="quiet"
          icon="plus"
          onClick={() => change(clauses.length, newClause(options[0]?.value ?? ""))}
        >
          Another condition
        </Button>
      )}
    </div>
  );
}
