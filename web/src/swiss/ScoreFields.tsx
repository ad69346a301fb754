import { useRef, useState } from "preact/hooks";
import { TextField } from "../ui/fields";
import { typedNumber } from "../ui/numbers";
import { numbersIn } from "./outcomes";

interface Props {
  /** One for each side, and perhaps a third for drawn games, which may stay empty. */
  labels: readonly string[];
  /** What stands in each empty field, where the labels are not shown. */
  placeholders?: readonly string[];
  result: string | null | undefined;
  /** It gets null while a number is missing or is no number. */
  onChange: (result: string | null) => void;
  onEnter?: () => void;
}

function resultOf(texts: readonly string[]): string | null {
  const numbers = texts.map((text, at) => typedNumber(at === 2 ? text || "0" : text));
  return numbers.includes(undefined) ? null : numbers.join("-");
}

/** A result as its numbers: discs, scores, games or game points. */
export function ScoreFields({ labels, placeholders, result, onChange, onEnter }: Props) {
  const [draft, setDraft] = useState<string[]>();
  // What was typed stays as it is, until something else changes the result.
  const texts = draft && resultOf(draft) === (result ?? null) ? draft : (numbersIn(result) ?? []);
  const group = useRef<HTMLDivElement>(null);
  const inputs = () => Array.from(group.current?.querySelectorAll("input") ?? []);

  const type = (index: number, text: string) => {
    // Someone who types "40-24" into the first field is moved on at the dash.
    const parts = text.split(/(?<=[\d½])\s*[-–:]\s*/);
    const spreads = parts.length > 1 && index + parts.length <= labels.length;
    const next = labels.map((_, at) => (spreads ? parts : [text])[at - index] ?? texts[at] ?? "");
    setDraft(next);
    if (spreads) inputs()[index + parts.length - 1]?.focus();
    onChange(resultOf(next));
  };
  const enter = (index: number) => {
    if (index === 0) return inputs()[1]?.focus();
    inputs()[index]?.blur();
    onEnter?.();
  };

  return (
    <div ref={group} class="score-fields abreast">
      {labels.map((label, index) => {
        const text = texts[index] ?? "";
        const isFaulty = !["", "-"].includes(text.trim()) && typedNumber(text) === undefined;
        return (
          <TextField
            key={index}
            bare={Boolean(placeholders)}
            label={label}
            placeholder={placeholders?.[index]}
            keyboard="decimal"
            value={text}
            error={isFaulty ? "Not a number" : undefined}
            onChange={(typed) => type(index, typed)}
            onEnter={() => enter(index)}
          />
        );
      })}
    </div>
  );
}
