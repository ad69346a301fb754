import { useState } from "preact/hooks";
import type { UnplayedKind } from "../swiss/reference";
import { Button } from "../ui/Button";
import { SelectField, TextField } from "../ui/fields";
import { halves } from "../ui/words";
import type { Side } from "./answer";
import { RoundDetails } from "./RoundDetails";
import { blankRound, hasOpponent, type Round } from "./rounds";

interface Props {
  name: string;
  round: Round;
  valued: Side["rounds"][number] | undefined;
  kinds: readonly UnplayedKind[];
  needsBefore: boolean | undefined;
  error: string | undefined;
  onChange: (round: Round) => void;
  /** Several entries were put in this row's field. */
  onList: (text: string) => void;
  onNext: () => void;
  onRemove: () => void;
}

const list = /\S[\s;]+\S|,.*,/;

export function RoundRow(props: Props) {
  const { name, round, valued, kinds, error, onChange } = props;
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? [round.left, round.points, round.cap, round.voluntary].some(Boolean);
  const opponent = hasOpponent(round.kind);
  const asksBefore = Boolean(props.needsBefore && round.kind);

  const onScore = (text: string) => {
    if (list.test(text)) {
      props.onList(text);
    } else {
      onChange({ ...round, score: text.trim() });
      if (/\S\s$/.test(text)) props.onNext();
    }
  };

  return (
    <li>
      <SelectField
        bare
        label={`${name} was`}
        value={round.kind}
        options={[
          { value: "", label: "Played" },
          ...kinds.map(({ kind, name: label }) => ({ value: kind, label })),
        ]}
        onChange={(kind) =>
          onChange({ ...blankRound, kind, score: hasOpponent(kind) ? round.score : "" })
        }
      />
      {opponent || round.score ? (
        <TextField
          bare
          label={`${name} opponent's score`}
          keyboard="decimal"
          value={round.score}
          error={error}
          onChange={onScore}
          onEnter={props.onNext}
          onPaste={(event) => {
            // A list replaces what is in the field, wherever the caret is.
            const text = event.clipboardData?.getData("text") ?? "";
            if (!list.test(text)) return;
            event.preventDefault();
            props.onList(text);
          }}
        />
      ) : (
        <span class="counts">{valued && `counts ${halves(valued.value)}`}</span>
      )}
      <Button
        icon="more"
        kind="quiet"
        label={`${name} options`}
        expanded={open}
        onClick={() => setToggled(!open)}
      />
      {error && !opponent && !round.score && <p class="error">{error}</p>}
      {asksBefore && (
        <div class="details">
          <TextField
            label={`Score before ${name.toLowerCase()}`}
            keyboard="decimal"
            value={round.before}
            onChange={(before) => onChange({ ...round, before })}
          />
        </div>
      )}
      {open && <RoundDetails {...props} />}
    </li>
  );
}
