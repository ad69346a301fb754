import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { exampleKeys } from "../calculator/example";
import type { CalculatorForm } from "../calculator/useCalculatorForm";
import { guardAgainstDoubleTap } from "../state/tapGuard";
import { Button } from "../ui/Button";
import { SelectField, TextField } from "../ui/fields";
import type { Form } from "../ui/form";
import { blankRow, fieldOf, isBlank, kinds, ownBye, rowOf, rowsOf } from "./rows";
import type { Notation, Row } from "./rows";

interface Props {
  form: Form;
  owner: CalculatorForm;
  field: "entries" | "rival";
  /** What a row is called, before its number. */
  whose: string;
  notation: Notation;
}

/** A row for each round, with the record of that round's opponent. */
export function RecordList({ form, owner, field, whose, notation }: Props) {
  const rows = rowsOf(form.fields[field] ?? "", notation);
  const list = useRef<HTMLOListElement>(null);
  const [focus, setFocus] = useState<{ row: number; column: number }>();
  useLayoutEffect(() => {
    if (focus) list.current?.children[focus.row]?.querySelectorAll("input")[focus.column]?.focus();
  }, [focus]);

  // The first change to an example clears its other figures.
  const kept = exampleKeys(form.fields).includes(field) ? rows.map(() => blankRow) : rows;
  const put = (index: number, given: readonly Row[]) => {
    const next = fieldOf(kept.toSpliced(index, given.length, ...given), notation);
    if (kept.slice(index + 1, index + given.length).every(isBlank)) owner.change({ [field]: next });
    else owner.discard("The list replaced your figures", { [field]: next });
  };

  // "3-1-0 2-2" can be typed or pasted straight in: a dash leads to the next field, a space to the next row.
  const type = (index: number, column: number, text: string) => {
    const { kind, numbers } = kept[index] ?? blankRow;
    const words = text.trimStart().replace(/\s*([-–/])\s*/g, "$1");
    // The space of "2 - 2" has led to the next row, so its dash leads back.
    if (words === notation.separator && column === 0 && index > 0) {
      const given = kept[index - 1]?.numbers.filter(Boolean).length ?? 0;
      setFocus({ row: index - 1, column: Math.min(given, notation.labels.length - 1) });
      return;
    }
    const [first = "", ...more] = words.split(/[\s,;]+/);
    const typed = rowOf(first, notation);
    const isSpread = column + typed.numbers.length <= notation.labels.length;
    const figures = notation.labels.map(
      (_, at) => (isSpread ? typed.numbers : [first])[at - column] ?? numbers[at] ?? "",
    );
    const own = { kind: typed.kind || kind, numbers: figures };
    const later = more.filter(Boolean).map((entry) => rowOf(entry, notation));
    const movesOn = more.at(-1) === "" || typed.kind === ownBye;
    const needsRow = movesOn && index + later.length + 1 >= kept.length;
    put(index, [own, ...later, ...(needsRow ? [blankRow] : [])]);
    if (movesOn) setFocus({ row: index + later.length + 1, column: 0 });
    else if (typed.numbers.length > 1 && isSpread)
      setFocus({ row: index, column: column + typed.numbers.length - 1 });
  };

  const resize = (next: readonly Row[]) => ({
    [field]: fieldOf(next, notation),
    example: form.fields.example ?? "",
  });
  const add = () => {
    guardAgainstDoubleTap();
    owner.change(resize([...rows, blankRow]));
    setFocus({ row: rows.length, column: 0 });
  };
  const removeLast = () =>
    owner.discard(`Removed ${whose.toLowerCase()} ${rows.length}`, resize(rows.slice(0, -1)));
  const remarkAt = (key: string) => {
    const error = form.errorAt(key);
    const remark = error ?? form.doubtAt(key);
    return remark && <p class={error ? "error" : "doubt"}>{remark}</p>;
  };

  return (
    <div class="rounds records stack" style={{ "--figures": notation.labels.length }}>
      <div>
        <p class="label" aria-hidden="true">
          <span>Round's opponent</span>
          {notation.labels.map((label) => (
            <span key={label}>{label}</span>
          ))}
        </p>
        <ol ref={list}>
          {rows.map((row, index) => (
            <li key={index}>
              <SelectField
                bare
                label={`${whose} ${index + 1} was`}
                value={row.kind}
                options={kinds}
                onChange={(kind) => put(index, [{ ...(kept[index] ?? blankRow), kind }])}
              />
              {row.kind !== ownBye &&
                notation.labels.map((label, column) => (
                  <TextField
                    key={label}
                    bare
                    label={`${whose} ${index + 1} opponent: ${label.toLowerCase()}`}
                    keyboard="numeric"
                    placeholder={isBlank(row) ? undefined : "0"}
                    value={row.numbers[column] ?? ""}
                    onChange={(text) => type(index, column, text)}
                    onEnter={() => setFocus({ row: index + 1, column: 0 })}
                  />
                ))}
              {remarkAt(`${field}.${index}`)}
            </li>
          ))}
        </ol>
      </div>
      {remarkAt(field)}
      <div class="abreast">
        <Button icon="plus" onClick={add}>
          Add a round
        </Button>
        <Button disabled={rows.length < 2} onClick={removeLast}>
          Remove the last
        </Button>
      </div>
    </div>
  );
}
