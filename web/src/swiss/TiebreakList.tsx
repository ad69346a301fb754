import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { SelectField, TextField } from "../ui/fields";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";
import type { RankAnswer } from "./answers";
import { usualCuts, type SwissReference } from "./reference";

interface Props {
  form: Form;
  reference: SwissReference;
  answer: RankAnswer | undefined;
}

/** Each tie-break, then the cuts that it is usually met with. */
function offers({ tiebreaks }: SwissReference) {
  return tiebreaks.flatMap(({ code, name, modifiers }) => {
    const count = code === "BH" ? usualCuts.length : Number(modifiers.includes("C"));
    return [{ modifier: "", name: "" }, ...usualCuts.slice(0, count)].map((cut) => ({
      value: code + cut.modifier,
      label: `${name} ${cut.name}`.trim(),
    }));
  });
}

export function TiebreakList({ form, reference, answer }: Props) {
  const [picked, setPicked] = useState("");
  const [focus, setFocus] = useState<{ row: number; button: number }>();
  const [draft, setDraft] = useState<string>();
  const list = useRef<HTMLOListElement>(null);
  const text = form.fields.tiebreaks || (answer?.tiebreaks.join(",") ?? "");
  const codes = text.split(/[\s,;]+/).filter((code) => code && code !== "PTS");
  const options = offers(reference);
  const nameOf = (code: string) =>
    answer?.tiebreak_names[answer.tiebreaks.indexOf(code)] ??
    options.find(({ value }) => value === code)?.label ??
    code;

  // The keyboard's focus travels with the tie-break that it moved.
  useLayoutEffect(() => {
    if (focus) list.current?.children[focus.row]?.querySelectorAll("button")[focus.button]?.focus();
  }, [focus]);

  const setCodes = (next: string[]) => {
    setDraft(undefined);
    form.change({ tiebreaks: next.join(",") || "PTS" });
  };
  const move = (code: string, from: number, to: number) => {
    setCodes(codes.toSpliced(from, 1).toSpliced(to, 0, code));
    setFocus({ row: to, button: to < from ? 0 : 1 });
  };

  return (
    <>
      <div>
        <p class="label">Tie-breaks, after points</p>
        <ol ref={list} class="items">
          {codes.map((code, index) => (
            <li key={index}>
              <span>
                {nameOf(code)} <small>{code}</small>
              </span>
              <Button
                icon="up"
                kind="quiet"
                label={`Move ${code} up`}
                disabled={index === 0}
                onClick={() => move(code, index, index - 1)}
              />
              <Button
                icon="down"
                kind="quiet"
                label={`Move ${code} down`}
                disabled={index === codes.length - 1}
                onClick={() => move(code, index, index + 1)}
              />
              <Button
                icon="close"
                kind="quiet"
                label={`Remove ${code}`}
                onClick={() => setCodes(codes.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ol>
        <div class="adder">
          <SelectField
            bare
            label="Tie-break to add"
            value={picked}
            options={[{ value: "", label: "Another…" }, ...options]}
            onChange={setPicked}
          />
          <Button
            disabled={!picked}
            onClick={() => {
              setCodes([...codes, picked]);
              setPicked("");
            }}
          >
            Add
          </Button>
        </div>
        <p class="hint">
          {reference.tiebreaks.find(({ code }) => code === picked.split("/")[0])?.meaning}
        </p>
      </div>
      <Fold title="Type the list" wanted={form.errorAt("tiebreaks") !== undefined}>
        <TextField
          label="Tie-break codes"
          hint="With any modifier, as in BH/C2/H1, ARO/U1400 or SB@fide-2024."
          error={form.errorAt("tiebreaks")}
          value={draft !== undefined && draft === (form.fields.tiebreaks ?? "") ? draft : text}
          onChange={(typed) => {
            setDraft(typed);
            form.change({ tiebreaks: typed });
          }}
        />
      </Fold>
    </>
  );
}
