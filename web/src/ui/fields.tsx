import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";

interface Control {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** The label is for screen readers only, as the surroundings already say what this is. */
  bare?: boolean;
  hint?: string;
  error?: string;
  /** A warning: the value was used, but may be a slip. */
  doubt?: string;
}

export interface Option {
  value: string;
  label: string;
}

interface Described {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

function Field(props: Control & { children: (described: Described) => ComponentChildren }) {
  const { label, bare, hint, error, doubt } = props;
  const id = useId();
  const remark = error ?? doubt ?? hint;
  return (
    <div class={classes("field", error ? "invalid" : doubt && "doubted")}>
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      {props.children({
        id,
        "aria-invalid": Boolean(error),
        "aria-describedby": remark && `${id}-remark`,
      })}
      {remark && (
        <p id={`${id}-remark`} class={error ? "error" : doubt ? "doubt" : "hint"}>
          {remark}
        </p>
      )}
    </div>
  );
}

interface TextProps extends Control {
  /** Numbers are typed as text, so that "3½" and "3,5" reach the library as they are. */
  keyboard?: "decimal" | "numeric";
  type?: "search" | "date";
  placeholder?: string;
  suggestions?: readonly string[];
  onPaste?: (event: ClipboardEvent) => void;
  onEnter?: () => void;
  onLeave?: () => void;
}

export function TextField(props: TextProps) {
  return (
    <Field {...props}>
      {(described) => (
        <>
          <input
            {...described}
            type={(props.type ?? "text") as "text"}
            inputMode={props.keyboard}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            list={props.suggestions && `${described.id}-list`}
            placeholder={props.placeholder}
            value={props.value}
            onInput={(event) => props.onChange(event.currentTarget.value)}
            onPaste={props.onPaste}
            onBlur={props.onLeave}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || !props.onEnter) return;
              // The key would go on to press whatever gets the focus, such as a closed sheet's button.
              event.preventDefault();
              props.onEnter();
            }}
          />
          {props.suggestions && (
            <datalist id={`${described.id}-list`}>
              {props.suggestions.map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}

export function SelectField(props: Control & { options: readonly Option[] }) {
  const { options, value } = props;
  // A link may hold a value that is not on offer. It is shown as it is, with the library's error.
  const shown = options.some((o) => o.value === value)
    ? options
    : [...options, { value, label: value }];
  return (
    <Field {...props}>
      {(described) => (
        <select
          {...described}
          value={value}
          onChange={(event) => props.onChange(event.currentTarget.value)}
        >
          {shown.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Its value is "true" or empty, as in a request. */
export function CheckField({ label, value, onChange }: Control) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value === "true"}
        onChange={(event) => onChange(event.currentTarget.checked ? "true" : "")}
      />
      {label}
    </label>
  );
}
