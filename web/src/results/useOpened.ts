import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ResultsFile } from "topboard";
import { fileOfText } from "../state/files";
import type { Fields } from "../state/link";
import { useStore } from "../state/store";
import { offerUndo } from "../state/undo";
import { current, startKeeping, update as updateKept } from "./keeper";
import { noEvent, prizeKeys, readingKeys, settingsWhere } from "./openEvent";
import type { Changes, OpenEvent, Settings } from "./openEvent";
import { closeEvent, openFiles, startOpening, view } from "./opening";
import { documentOf } from "./savedEvent";

/** The open event and the ways to change it. Each acts on the event as it is when it is called. */
export interface Opened {
  /** Empty if no event is open. */
  id: string;
  event: OpenEvent;
  update: (change: Partial<OpenEvent>) => void;
  /** For a change that removes or replaces something. The label says what was done. */
  updateWithUndo: (label: string, change: Partial<OpenEvent>) => void;

  /** What to give the library: the event's files, or one that holds its entered results. */
  files: readonly ResultsFile[];
  /** Changes the sessions of this event, and keeps the settings. */
  setFiles: (files: readonly ResultsFile[]) => void;

  /** The settings that are text, for a form. */
  fields: Fields;
  setFields: (fields: Fields) => void;
  /** Changes these settings, and keeps the rest. */
  setSettings: (settings: Settings) => void;
  /** The keys of a request that say how to read the files and name the event, and all the others. */
  reading: Settings;
  rules: Settings;
  /** Takes these settings away, with an Undo under this label. */
  clearSettings: (label: string, keys: readonly string[]) => void;
  clearRules: () => void;

  changes: Changes;
  setChanges: (key: string, list: readonly string[]) => void;

  /** What is being looked at. It outlasts a reload, but is no part of the event. */
  view: Fields;
  setView: (change: Fields) => void;

  open: (files: readonly ResultsFile[], settings?: Settings) => void;
  close: () => void;
}

const latest = () => current.get()?.event ?? noEvent;

// The page chooses these keys of a request itself, whatever a saved event or a link says.
const pagesOwnKeys = [
  "command",
  "format",
  "formats",
  "crosstable",
  "who",
  "rival",
  "board",
  "target",
];

const isRuleKey = (key: string) => ![...readingKeys, ...prizeKeys, ...pagesOwnKeys].includes(key);

function update(change: Partial<OpenEvent>) {
  // The name goes into a request with the reading's keys, but the saved event has it by itself.
  const settings = change.settings && settingsWhere(change.settings, (key) => key !== "name");
  updateKept(settings ? { ...change, settings } : change);
}

function updateWithUndo(label: string, change: Partial<OpenEvent>) {
  const before = Object.entries(latest()).filter(([key]) => key in change);
  update(change);
  offerUndo(label, () => update(Object.fromEntries(before)));
}

function clearSettings(label: string, keys: readonly string[]) {
  updateWithUndo(label, {
    settings: settingsWhere(latest().settings, (key) => !keys.includes(key)),
  });
}

const actions = {
  update,
  updateWithUndo,
  open: openFiles,
  close: closeEvent,
  setFiles(files: readonly ResultsFile[]) {
    if (files.length === 0) closeEvent();
    else if (files.length < latest().files.length) updateWithUndo("Removed a session", { files });
    else update({ files });
  },
  setFields(fields: Fields) {
    const { settings } = latest();
    const lists = settingsWhere(settings, (key) => typeof settings[key] !== "string");
    update({ settings: { ...lists, ...fields } });
  },
  setSettings(settings: Settings) {
    update({ settings: { ...latest().settings, ...settings } });
  },
  clearSettings,
  setChanges(key: string, list: readonly string[]) {
    update({ changes: { ...latest().changes, [key]: list } });
  },
  setView(change: Fields) {
    view.set({ ...view.get(), ...change });
  },
};

function fieldsOf(settings: Settings): Fields {
  return Object.fromEntries(
    Object.entries(settings).flatMap(([key, value]) =>
      typeof value === "string" ? [[key, value]] : [],
    ),
  );
}

/** For the page's root alone, which hands it down. */
export function useOpened(): Opened {
  useLayoutEffect(() => {
    startKeeping();
    startOpening();
  }, []);

  const { id, event } = useStore(current) ?? { id: "", event: noEvent };
  const { game, files: given, entered, settings, changes } = event;
  const files = useMemo(
    () =>
      entered ? [fileOfText("Entered results", documentOf({ ...noEvent, game, entered }))] : given,
    [game, given, entered],
  );
  const rules = settingsWhere(settings, isRuleKey);
  // An entered event has no file to say what game it is, so its rule set is its own.
  const cleared = Object.keys(rules).filter((key) => !entered || key !== "rules");
  return {
    ...actions,
    id,
    event,
    files,
    fields: fieldsOf(settings),
    reading: {
      ...settingsWhere(settings, (key) => readingKeys.includes(key)),
      ...(event.name && { name: event.name }),
    },
    rules,
    clearRules: () => clearSettings("Went back to the event's own rules", cleared),
    changes: Object.fromEntries(
      Object.entries(changes).filter(
        ([key, list]) => list.length > 0 && !pagesOwnKeys.includes(key),
      ),
    ),
    view: useStore(view),
  };
}
