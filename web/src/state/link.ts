// The URL fragment: #VIEW, and for a form ?v=1 and its fields. See docs/stored-formats.md.

export const views = ["buchholz", "records", "matchpoints", "results", "history"] as const;
export type View = (typeof views)[number];

/** A form, as typed. The keys are the request's. */
export type Fields = Readonly<Record<string, string>>;

const version = "1";

export interface Link {
  view: View;
  fields?: Fields;
  /** The link has fields in a version that this page does not know. */
  unreadable?: boolean;
}

export function linkOf(fragment: string): Link {
  const [name, query = ""] = fragment.slice(1).split(/\?(.*)/s);
  const view = views.find((known) => known === name) ?? views[0];
  if (!query) return { view };
  const { v, ...fields } = Object.fromEntries(new URLSearchParams(query));
  return v === version ? { view, fields } : { view, unreadable: true };
}

export function fragmentOf(view: View, fields: Fields | undefined): string {
  if (!fields) return `#${view}`;
  const filled = Object.entries(fields).filter(([, value]) => value !== "");
  return `#${view}?${new URLSearchParams([["v", version], ...filled]).toString()}`;
}

export function sameFields(a: Fields, b: Fields): boolean {
  return Object.keys({ ...a, ...b }).every((key) => (a[key] ?? "") === (b[key] ?? ""));
}
