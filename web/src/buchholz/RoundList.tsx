import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sentenceOf } from "../library/document";
import { engine } from "../library/engine";
import type { UnplayedKind } from "../swiss/reference";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import type { Form } from "../ui/form";
import type { Side } from "./answer";
import { RoundRow } from "./RoundRow";
import { blankRound, fieldOf, roundOf, type Round } from "./rounds";

interface Props {
  form: Form;
  field: "entries" | "rival";
  /** What a row is called, before its number. */
  whose: string;
  rounds: Round[];
  side: Side | undefined;
  kinds: readonly UnplayedKind[];
  needsBefore: boolean | undefined;
}

export function RoundList({ form, field, whose, rounds, side, kinds, needsBefore }: Props) {
  const [list, setList] = useState<string>();
  const [remark, setRemark] = useState("");
  const [focus, setFocus] = useState<{ row: number | "list" }>();
  const element = useRef<HTMLDivElement>(null);
  // A list is split in the worker, and the form may have changed by the time that it answers.
  const latest = useRef(form);
  latest.current = form;
  const setRounds = (next: Round[]) => latest.current.change({ [field]: fieldOf(next) });

  useLayoutEffect(() => {
    if (!focus) return;
    const place = focus.row === "list" ? ".list" : `li:nth-child(${focus.row + 1})`;
    const within = element.current?.querySelector(place);
    (within?.querySelector("input") ?? within?.querySelector("select"))?.focus();
    within?.querySelector("input")?.select();
  }, [focus]);

  const fillFrom = async (index: number, text: string) => {
    const reply = await engine.split(text);
    if ("error" in reply) {
      setRemark(sentenceOf(reply.error));
      return;
    }
    const { entries, doubtful } = reply.answer;
    setRemark(doubtful && `${doubtful} was read as whole numbers. For halves, use spaces.`);
    if (entries.length > 0)
      setRounds([...rounds.slice(0, index), ...entries.map((entry) => roundOf(entry, kinds))]);
  };

  const goTo = (row: number) => {
    if (row === rounds.length) setRounds([...rounds, blankRound]);
    setFocus({ row });
  };

  return (
    <div ref={element} class="rounds stack">
      <div>
        <p class="label spread" aria-hidden="true">
          <span>Round</span>
          <span>Opponent's final score</span>
        </p>
        <ol>
          {rounds.map((round, index) => (
            <RoundRow
              key={index}
              name={`${whose} ${index + 1}`}
              round={round}
              valued={side?.rounds[index]}
              kinds={kinds}
              needsBefore={needsBefore}
              error={form.errorAt(`${field}.${index}`)}
              onChange={(changed) => setRounds(rounds.with(index, changed))}
              onList={(text) => void fillFrom(index, text)}
              onNext={() => goTo(index + 1)}
              onRemove={() => {
                setRounds(rounds.toSpliced(index, 1));
                setFocus({ row: Math.max(0, index - 1) });
              }}
            />
          ))}
        </ol>
      </div>
      <div class="abreast">
        <Button icon="plus" onClick={() => goTo(rounds.length)}>
          Add a round
        </Button>
        <Button
          expanded={list !== undefined}
          onClick={() => {
            setList(list === undefined ? "" : undefined);
            setFocus({ row: "list" });
          }}
        >
          Paste a list
        </Button>
      </div>
      {list !== undefined && (
        <div class="list">
          <TextField
            label={field === "rival" ? "The rival's rounds as a list" : "Your rounds as a list"}
            placeholder="2 3½ half-bye 3 4.5"
            value={list}
            onChange={(text) => {
              setList(text);
              void fillFrom(0, text);
            }}
          />
        </div>
      )}
      {(form.errorAt(field) ?? remark) && <p class="error">{form.errorAt(field) ?? remark}</p>}
    </div>
  );
}
