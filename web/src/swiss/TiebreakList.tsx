import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SwissRankAnswer, SwissTiebreaksAnswer } from "topboard";
import { Button } from "../ui/Button";
import { SelectField, TextField } from "../ui/fields";
import { Fold } from "../ui/Fold";
import type { Form } from "../ui/form";
import type { Play } from "./play";
import { usualCuts } from "./reference";

interface Props {
  form: Form;
  reference: SwissTiebreaksAnswer;
  answer: SwissRankAnswer | undefined;
  play: Play;
}

function methodOf(code: string): string {
  return code.split(/[/:]/)[0] ?? code;
}

const teamScores = [
  { modifier: ":MP", name: "on match points" },
  { modifier: ":GP", name: "on game points" },
];

/** Each tie-break that suits the event, then the cuts that it is usually met with. */
function offers({ tiebreaks }: SwissTiebreaksAnswer, { game, boards }: Play) {
  const suited = game?.name ?? (boards === undefined ? "chess" : "teams");
  const plain = { modifier: "", name: "" };
  return tiebreaks
    .filter(({ games }) => games.includes(suited))
    .flatMap(({ code, name, modifiers, takes_score }) => {
      const count = code === "BH" ? usualCuts.length : Number(modifiers.includes("C"));
      const cuts = game
        ? usualCuts.filter(({ modifier }) => game.tiebreaks.includes(code + modifier))
        : usualCuts.slice(0, count);
      const scores = boards !== undefined && takes_score ? teamScores : [plain];
      return scores.flatMap((score) =>
        [plain, ...cuts].map((cut) => ({
          value: code + score.modifier + cut.modifier,
          label: [name, cut.name, score.name].filter(Boolean).join(" "),
        })),
      );
    });
}

function typingHint({ game, boards }: Play): string {
  if (game) return `In order, as in ${game.tiebreaks.slice(0, 2).join(",")}.`;
  return `With any modifier, as in ${boards === undefined ? "BH/C2 or ARO/U1400" : "BH:GP/C1 or SSSC/K4"}.`;
}

/** A printed column that the library knows by no code. It cannot be asked for in a list. */
function isUnnamed(code: string): boolean {
  return code.startsWith("OTHER_");
}

/** The code that players know, without the rule set that it may carry. */
export function shortNameOf(code: string, answer: SwissRankAnswer | undefined): string {
  const name = answer?.tiebreak_names[answer.tiebreaks.indexOf(code)];
  return isUnnamed(code) && name ? name : (code.split("@")[0] ?? code);
}

export function TiebreakList({ form, reference, answer, play }: Props) {
  const [picked, setPicked] = useState("");
  const [focus, setFocus] = useState<{ row: number; button: number }>();
  const [draft, setDraft] = useState<string>();
  const list = useRef<HTMLOListElement>(null);
  const text =
    form.fields.tiebreaks || (answer?.tiebreaks.filter((code) => !isUnnamed(code)).join(",") ?? "");
  const listed = form.fields.tiebreaks ? text.split(/[\s,;]+/).filter(Boolean) : answer?.tiebreaks;
  // Points come first unless the list puts them later.
  const codes = listed?.filter((code, index) => code !== "PTS" || index > 0) ?? [];
  const options = offers(reference, play);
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
    form.change({ tiebreaks: next.filter((code) => !isUnnamed(code)).join(",") || "PTS" });
  };
  const move = (code: string, from: number, to: number) => {
    setCodes(codes.toSpliced(from, 1).toSpliced(to, 0, code));
    setFocus({ row: to, button: to < from ? 0 : 1 });
  };

  return (
    <>
      <div>
        <p class="label">
          {codes.includes("PTS")
            ? "The order"
            : `Tie-breaks, after ${answer?.words.points ?? "points"}`}
        </p>
        <ol ref={list} class="items">
          {codes.map((code, index) => (
            <li key={index}>
              <span>
                {nameOf(code)}{" "}
                <small>
                  {answer?.printed[answer.tiebreaks.indexOf(code)]
                    ? "As the file prints it"
                    : shortNameOf(code, answer)}
                </small>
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
          {reference.tiebreaks.find(({ code }) => code === methodOf(picked))?.meaning}
        </p>
      </div>
      <Fold title="Type the list" wanted={form.errorAt("tiebreaks") !== undefined}>
        <TextField
          label="Tie-break codes"
          hint={typingHint(play)}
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
