import { useState } from "preact/hooks";
import { fromBase64, toBase64 } from "../library/packed";
import type { ResultsFile } from "../library/types";
import type { Fields } from "../state/link";
import { recall, remember, useRemembered } from "../state/storage";

/** The results in view and the settings chosen for them. Both outlast a reload. */
export interface Opened {
  files: readonly ResultsFile[];
  /** Changes whenever another event is opened. */
  serial: number;
  fields: Fields;
  setFields: (fields: Fields) => void;
  /** Changes the sessions of this event, and keeps the settings. */
  setFiles: (files: readonly ResultsFile[]) => void;
  open: (files: readonly ResultsFile[]) => void;
}

type Stored = { name: string; base64: string }[] | null;

const mostRemembered = 2_000_000; // Bytes: about what a tab's storage can hold.

function recallFiles(): readonly ResultsFile[] {
  const stored = recall("files") as Stored;
  return (stored ?? []).map(({ name, base64 }) => ({ name, bytes: fromBase64(base64) }));
}

function rememberFiles(files: readonly ResultsFile[]) {
  const fits = files.reduce((sum, file) => sum + file.bytes.length, 0) <= mostRemembered;
  const stored: Stored = fits
    ? files.map((f) => ({ name: f.name, base64: toBase64(f.bytes) }))
    : null;
  remember("files", stored);
}

export function useOpened(): Opened {
  const [files, showFiles] = useState(recallFiles);
  const [serial, setSerial] = useState(0);
  const [fields, setFields] = useRemembered<Fields>("settings", {});
  const setFiles = (next: readonly ResultsFile[]) => {
    showFiles(next);
    rememberFiles(next);
  };
  const open = (next: readonly ResultsFile[]) => {
    setFiles(next);
    setFields({});
    setSerial((before) => before + 1);
  };
  return { files, serial, fields, setFields, setFiles, open };
}
