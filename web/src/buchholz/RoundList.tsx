import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CalcSide, UnplayedKind } from "topboard";
import type { CalculatorForm } from "../calculator/useCalculatorForm";
import { Button } from "../ui/Button";
import type { Form } from "../ui/form";
import { counted } from "../ui/words";
import { ListBox } from "./ListBox";
import { RoundRow } from "./RoundRow";
import { hasOptions, holdsList, isBlank, type Round } from "./rounds";
import { useRoundEditor } from "./useRoundEditor";

interface Props {
  form: Form;
  owner: CalculatorForm;
  field: "entries" | "rival";
  /** What a row is called, before its number. */
  whose: string;
  rounds: Round[];
  side: CalcSide | undefined;
  kinds: readonly UnplayedKind[];
  needsBefore: boolean | undefined;
}

export function RoundList({ form, owner, field, whose, rounds, side, kinds, needsBefore }: Props) {
  const editor = useRoundEditor(owner, field, kinds);
  const [listing, setListing] = useState(false);
  /** The rows whose options the reader has opened or closed. */
  const [toggled, setToggled] = useState<Readonly<Record<number, boolean>>>({});
  const rows = useRef<HTMLOListElement>(null);
  const { focus } = editor;

  useLayoutEffect(() => {
    const row = focus && rows.current?.children[focus.row];
    const input = row?.querySelector("input");
    (input ?? row?.querySelector("select"))?.focus();
    if (focus?.typing) input?.setSelectionRange(input.value.length, input.value.length);
    else input?.select();
  }, [focus]);

  const isTypingInARow = () => Boolean(rows.current?.querySelector("input:focus"));
  const remove = (row: number, count: number, label: string) => {
    editor.remove(row, count, label);
    setToggled({});
  };
  const listAt = rounds.findIndex((_, index) => holdsList(rounds, index));
  /** The messages about a list that is not yet spread all belong to the row that holds it. */
  const messageAt = (index: number, at: Form["errorAt"]) => {
    if (listAt < 0 || index < listAt) return at(`${field}.${index}`);
    const length = index === listAt ? (rounds[index]?.score.length ?? 0) : 0;
    return Array.from({ length }, (_, more) => at(`${field}.${index + more}`)).find(Boolean);
  };
  const filled = rounds.findLastIndex((round) => !isBlank(round)) + 1;
  const blanks = rounds.length - filled;
  const error = form.errorAt(field);
  const doubt = form.doubtAt(field) ?? editor.remark;

  return (
    <div class="rounds stack" aria-busy={editor.busy}>
      <div>
        <p class="label spread" aria-hidden="true">
          <span>Round</span>
          <span>Opponent's final score</span>
        </p>
        <ol ref={rows}>
          {rounds.map((round, index) => (
            <RoundRow
              key={index}
              row={index}
              name={`${whose} ${index + 1}`}
              round={round}
              editor={editor}
              holdsList={index === listAt}
              valued={side?.rounds[index]}
              kinds={kinds}
              needsBefore={needsBefore}
              error={messageAt(index, form.errorAt)}
              doubt={messageAt(index, form.doubtAt)}
              open={toggled[index] ?? hasOptions(round)}
              onToggle={(open) => setToggled({ ...toggled, [index]: open })}
              onLeave={() => editor.leave(index, isTypingInARow)}
              onRemove={() => remove(index, 1, `Removed ${whose.toLowerCase()} ${index + 1}`)}
            />
          ))}
        </ol>
      </div>
      {(error ?? doubt) && <p class={error ? "error" : "doubt"}>{error ?? doubt}</p>}
      <div class="abreast">
        <Button icon="plus" onClick={() => editor.goTo(rounds.length)}>
          Add a round
        </Button>
        <Button expanded={listing} onClick={() => setListing(!listing)}>
          Paste a list
        </Button>
      </div>
      {filled > 0 && blanks > 0 && listAt < 0 && (
        <Button
          kind="quiet"
          icon="close"
          onClick={() => remove(filled, blanks, `Removed ${counted(blanks, "blank round")}`)}
        >
          Remove {counted(blanks, "blank round")}
        </Button>
      )}
      {listing && (
        <ListBox
          label={field === "rival" ? "The rival's rounds as a list" : "Your rounds as a list"}
          rows={form.fields[field]}
          latestRows={() => owner.latest()[field]}
          editor={editor}
        />
      )}
    </div>
  );
}
