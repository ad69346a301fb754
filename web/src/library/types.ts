// The library's JSON request and reply. Each command's own keys are beside the view that uses them.

export type Request = { command: string } & Record<
  string,
  string | number | boolean | readonly string[] | undefined
>;

export interface ResultsFile {
  name: string;
  bytes: Uint8Array;
}

export type Mark = "none" | "strong" | "muted" | "cut" | "good" | "bad";
export type Cell = string | { text: string; mark: Mark };

export interface Column {
  heading: string;
  align: "left" | "right" | "prose";
  meaning: string;
}

export interface TableBlock {
  type: "table";
  id: string;
  columns: Column[];
  rows: Cell[][];
  footer: Cell[];
  keys: string[];
}

export type Block =
  | { type: "heading"; text: string }
  | { type: "paragraph"; text: string; mark: Mark }
  | { type: "facts"; facts: { label: string; value: string }[] }
  | TableBlock;

export interface Document {
  title: string;
  blocks: Block[];
}

export interface Noted {
  notes: string[];
  /** The first of the notes: those that put the figures in doubt. */
  warnings: string[];
}

export interface Result<Answer> {
  answer: Answer & Noted;
  document: Document;
  found_differences: boolean;
  output?: string;
}

export interface Fault {
  message: string;
  file?: string;
  line?: number;
  field?: string;
  /** The library itself failed, so the same input may be tried again. */
  crashed?: boolean;
}

export type Reply<Answer> = Result<Answer> | { error: Fault };

export type ToWorker =
  { wasm: Uint8Array } | { list: string } | { request: string; files: readonly ResultsFile[] };
export type FromWorker = { progress: number } | { reply: string } | { failure: string };
