import { useEffect, useState } from "preact/hooks";

// What a tab remembers across a reload. It is only a convenience, so storage that is full or
// blocked is not reported. The version is in the key: another version's state is never read.
const prefix = "topboard.tab.1.";

export function recall(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(prefix + name) ?? "null");
  } catch {
    return null;
  }
}

export function remember(name: string, value: unknown) {
  try {
    // If the new value does not fit, a reload must not bring back the old one.
    sessionStorage.removeItem(prefix + name);
    sessionStorage.setItem(prefix + name, JSON.stringify(value));
  } catch {
    return;
  }
}

export function useRemembered<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (recall(name) as T | null) ?? initial);
  useEffect(() => remember(name, value), [name, value]);
  return [value, setValue];
}
