import type { ResultsFile } from "topboard";
import { textOfFile } from "../../state/files";

/** In bytes. Past this, a browser's text box lags behind the typing. */
const longestEditable = 1_000_000;

export function isEditable(file: ResultsFile): boolean {
  return file.bytes.length <= longestEditable && textOfFile(file) !== undefined;
}
