import type { Diagnostic } from "topboard";
import { noteOf, sentenceOf } from "../library/document";
import type { Fault } from "../library/types";
import type { Fields } from "../state/link";

export interface Bound {
  value: string;
  onChange: (value: string) => void;
  error: string | undefined;
  doubt: string | undefined;
}

export interface Form {
  fields: Fields;
  change: (changes: Fields) => void;
  /** The message to show beside the field with this key, if it caused the error. */
  errorAt: (key: string) => string | undefined;
  /** The same for the library's warnings about a field. */
  doubtAt: (key: string) => string | undefined;
  /** The props that tie a control to a key. An empty field shows `fallback`. */
  bind: (key: string, fallback?: string) => Bound;
  /** Whether any of these keys has a value or the error, so that its fold should be open. */
  uses: (...keys: string[]) => boolean;
}

/** A form whose owner is told only of the keys that change. */
export function formOfChanges(
  fields: Fields,
  change: (changes: Fields) => void,
  error?: Fault,
  diagnostics: readonly Diagnostic[] = [],
): Form {
  const errorAt = (key: string) => (error?.field === key ? sentenceOf(error) : undefined);
  const doubtAt = (key: string) => {
    const doubts = diagnostics.filter(({ level, field }) => level === "warning" && field === key);
    return doubts.map(noteOf).join(" ") || undefined;
  };
  return {
    fields,
    change,
    errorAt,
    doubtAt,
    bind: (key, fallback = "") => ({
      value: fields[key] || fallback,
      onChange: (value) => change({ [key]: value }),
      error: errorAt(key),
      doubt: doubtAt(key),
    }),
    uses: (...keys) => keys.some((key) => Boolean(fields[key]) || error?.field === key),
  };
}

export function formOf(fields: Fields, onChange: (fields: Fields) => void, error?: Fault): Form {
  return formOfChanges(fields, (changes) => onChange({ ...fields, ...changes }), error);
}

/** Only these keys of a form, so that a link cannot slip others into a request. */
export function pick(fields: Fields, keys: readonly string[]): Fields {
  return Object.fromEntries(keys.flatMap((key) => (fields[key] ? [[key, fields[key]]] : [])));
}
