// The URL fragment: #VIEW, and for a calculator ?v=1 and its fields. See docs/page.md.
import { useCallback, useEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage";

export const views = ["buchholz", "matchpoints", "results", "history"] as const;
export type View = (typeof views)[number];

/** A form, as typed. The keys are the request's. */
export type Fields = Readonly<Record<string, string>>;

const version = "1";

interface Place {
  view: View;
  forms: Partial<Record<View, Fields>>;
  /** The link has fields in a version that this page does not know. */
  unreadable?: boolean;
}

function follow(fragment: string, forms: Place["forms"]): Place {
  const [name, query = ""] = fragment.slice(1).split(/\?(.*)/s);
  const view = views.find((known) => known === name) ?? views[0];
  if (!query) return { view, forms };
  const { v, ...fields } = Object.fromEntries(new URLSearchParams(query));
  if (v !== version) return { view, forms, unreadable: true };
  return { view, forms: { ...forms, [view]: fields } };
}

export function fragmentOf(view: View, fields: Fields | undefined): string {
  if (!fields) return `#${view}`;
  const filled = Object.entries(fields).filter(([, value]) => value !== "");
  return `#${view}?${new URLSearchParams([["v", version], ...filled]).toString()}`;
}

function show(fragment: string) {
  try {
    history.replaceState(null, "", fragment);
  } catch {
    // Safari allows only so many changes a minute. The next edit catches up.
  }
}

export function usePlace(): [Place, (view: View, fields: Fields) => void] {
  const [place, setPlace] = useState(() => follow(location.hash, recall("forms") ?? {}));

  useEffect(() => {
    const onChange = () => setPlace(({ forms }) => follow(location.hash, forms));
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);

  const setForm = useCallback((view: View, fields: Fields) => {
    setPlace((before) => {
      const forms = { ...before.forms, [view]: fields };
      remember("forms", forms);
      show(fragmentOf(view, fields));
      return { view, forms };
    });
  }, []);

  return [place, setForm];
}
