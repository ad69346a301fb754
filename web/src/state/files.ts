import { useEffect, useState } from "preact/hooks";
import type { ResultsFile } from "topboard";

/** The library's limit for a file. */
export const mostBytes = 64 * 2 ** 20;

export const unreadableFile = "That could not be opened. Choose the file itself, not its folder.";

export function readFiles(list: FileList): Promise<ResultsFile[]> {
  return Promise.all(
    Array.from(list, async (file) => ({
      name: file.name,
      // One byte more is enough for the library to refuse, so a film is never loaded whole.
      bytes: new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer()),
    })),
  );
}

export function fileOfText(name: string, text: string): ResultsFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

/** The text of a file in UTF-8, from which the same bytes can be made again. */
export function textOfFile({ bytes }: ResultsFile): string | undefined {
  // UTF-16 and zipped files have zero bytes, and may still pass for UTF-8.
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function sameBytes({ bytes: a }: ResultsFile, { bytes: b }: ResultsFile): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** The files and those of `more` that are new. */
export function withFiles(files: readonly ResultsFile[], more: readonly ResultsFile[]) {
  return [...files, ...more.filter((file) => !files.some((other) => sameBytes(file, other)))];
}

/** Takes files that are dropped anywhere on the page. */
export function useDrop(onFiles: (files: ResultsFile[]) => void) {
  const [dragging, setDragging] = useState(false);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const listening = new AbortController();
    const onDragOver = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    };
    const onDrop = (event: DragEvent) => {
      setDragging(false);
      setProblem(undefined);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      readFiles(event.dataTransfer.files).then(onFiles, () => setProblem(unreadableFile));
    };
    addEventListener("dragover", onDragOver, listening);
    addEventListener("dragleave", () => setDragging(false), listening);
    addEventListener("drop", onDrop, listening);
    addEventListener("click", () => setProblem(undefined), listening);
    return () => listening.abort();
  }, [onFiles]);
  return { dragging, problem };
}
