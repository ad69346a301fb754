// The result files and logs that are open in the History view, beside the player's own log.
import type { ResultsFile } from "topboard";
import { withFiles } from "../state/files";
import { Store } from "../state/store";
import { offerUndo } from "../state/undo";

export const openFiles = new Store<readonly ResultsFile[]>([]);

export function addFiles(more: readonly ResultsFile[]) {
  openFiles.set(withFiles(openFiles.get(), more));
}

export function keepFiles(kept: readonly ResultsFile[]) {
  const removed = openFiles.get().filter((file) => !kept.includes(file));
  openFiles.set(kept);
  offerUndo(`Removed ${removed.map(({ name }) => name).join(", ")}`, () => addFiles(removed));
}
