import type { CalcSide, UnplayedKind } from "topboard";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { SelectField, TextField } from "../ui/fields";
import { halves } from "../ui/words";
import { RoundDetails } from "./RoundDetails";
import { hasOpponent, hasOptions, isList, type Round } from "./rounds";
import type { RoundEditor } from "./useRoundEditor";

interface Props {
  row: number;
  name: string;
  round: Round;
  editor: RoundEditor;
  holdsList: boolean;
  valued: CalcSide["rounds"][number] | undefined;
  kinds: readonly UnplayedKind[];
  needsBefore: boolean | undefined;
  error: string | undefined;
  doubt: string | undefined;
  /** Whether its options are shown. */
  open: boolean;
  onToggle: (open: boolean) => void;
  onLeave: () => void;
  onRemove: () => void;
}

export function RoundRow(props: Props) {
  const { row, name, round, editor, valued, kinds, error, doubt } = props;
  const draft = editor.draft?.row === row ? editor.draft : undefined;
  const hasField = draft !== undefined || hasOpponent(round.kind) || round.score !== "";
  // The error may be in an option, which must then be in sight.
  const open = props.open || (error !== undefined && hasOptions(round));
  const change = (changes: Partial<Round>) => editor.change(row, (own) => ({ ...own, ...changes }));

  // A list replaces what is in the field, wherever the caret is.
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!isList(text)) return;
    event.preventDefault();
    void editor.split(text, (list) => {
      if (list.length > 1) editor.replaceFrom(row, list, true);
      else editor.change(row, (own) => list[0] ?? own);
    });
  };

  return (
    <li class={classes(props.holdsList && "holds-list")}>
      <SelectField
        bare
        label={`${name} was`}
        value={round.kind}
        options={[
          { value: "", label: "Played" },
          ...kinds.map(({ kind, name: label }) => ({ value: kind, label })),
        ]}
        onChange={(kind) => editor.setKind(row, kind, name)}
      />
      {hasField ? (
        <TextField
          bare
          label={`${name} opponent's score`}
          keyboard="decimal"
          value={draft?.text ?? round.score}
          error={error}
          doubt={doubt}
          onChange={(text) => editor.type(row, text)}
          onEnter={() => editor.enter(row)}
          onLeave={props.onLeave}
          onPaste={paste}
        />
      ) : (
        <span class="counts">{valued && `counts ${halves(valued.value)}`}</span>
      )}
      <Button
        icon="more"
        kind="quiet"
        label={`${name} options`}
        expanded={open}
        onClick={() => props.onToggle(!open)}
      />
      {!hasField && (error ?? doubt) && <p class={error ? "error" : "doubt"}>{error ?? doubt}</p>}
      {props.needsBefore && round.kind && (
        <div class="details">
          <TextField
            label={`Score before ${name.toLowerCase()}`}
            keyboard="decimal"
            value={round.before}
            onChange={(before) => change({ before })}
          />
        </div>
      )}
      {open && (
        <RoundDetails
          round={round}
          kinds={kinds}
          onChange={(changes) => {
            // Options that are being edited stay open, even when the last of them is emptied.
            props.onToggle(true);
            change(changes);
          }}
          onRemove={props.onRemove}
        />
      )}
    </li>
  );
}
