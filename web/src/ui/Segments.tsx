import { useId } from "preact/hooks";
import type { Option } from "./fields";

interface Props {
  label: string;
  bare?: boolean;
  value: string;
  options: readonly (Option & { detail?: string })[];
  onChange: (value: string) => void;
  /** Tapping the chosen one again chooses none. */
  clearable?: boolean;
  look?: "segments" | "tabs" | "tiles";
}

/** One choice of a few, all in view: radio buttons in another dress. */
export function Segments({ label, bare, value, options, onChange, clearable, look }: Props) {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id} class={bare ? "unseen" : "label"}>
        {label}
      </span>
      <div class={`choices ${look ?? "segments"}`}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onClick={() => onChange(clearable && option.value === value ? "" : option.value)}
              onKeyDown={(event) => {
                if (clearable && ["Backspace", "Delete"].includes(event.key)) onChange("");
              }}
            />
            <span>
              {option.label}
              {option.detail && <b> {option.detail}</b>}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
