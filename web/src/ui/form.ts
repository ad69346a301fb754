import { sentenceOf } from "../library/document";
import type { Fault } from "../library/types";
import type { Fields } from "../state/link";

export interface Form {
  fields: Fields;
  change: (changes: Fields) => void;
  /** The message to show beside the field with this key, if it caused the error. */
  errorAt: (key: string) => string | undefined;
  /** The props that tie a control to a key. An empty field shows `fallback`. */
  bind: (
    key: string,
    fallback?: string,
  ) => { value: string; onChange: (value: string) => void; error: string | undefined };
  /** Whether any of these keys has a value or the error, so that its fold should be open. */
  uses: (...keys: string[]) => boolean;
}

export function formOf(fields: Fields, onChange: (fields: Fields) => void, error?: Fault): Form {
  const change = (changes: Fields) => onChange({ ...fields, ...changes });
  const errorAt = (key: string) => (error?.field === key ? sentenceOf(error) : undefined);
  return {
    fields,
    change,
    errorAt,
    bind: (key, fallback = "") => ({
      value: fields[key] || fallback,
      onChange: (value) => change({ [key]: value }),
      error: errorAt(key),
    }),
    uses: (...keys) => keys.some((key) => Boolean(fields[key]) || error?.field === key),
  };
}

/** Only these keys of a form, so that a link cannot slip others into a request. */
export function pick(fields: Fields, keys: readonly string[]): Fields {
  return Object.fromEntries(keys.flatMap((key) => (fields[key] ? [[key, fields[key]]] : [])));
}
