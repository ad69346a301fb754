// What every reply has, whatever the command.

export type Mark = "none" | "strong" | "muted" | "cut" | "good" | "bad";
export type Cell = string | { text: string; mark: Mark };

export interface Column {
  id: string;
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
  /** For each row, the player, pair or board that it is about. Empty if they are about none. */
  keys: string[];
}

export type Block =
  | { type: "heading"; id: string; text: string }
  | { type: "paragraph"; id: string; text: string; mark: Mark }
  | { type: "facts"; facts: { id: string; label: string; value: string }[] }
  | TableBlock;

/** The answer for people, as sentences and tables to lay out. Its text is plain, not HTML. */
export interface Document {
  title: string;
  blocks: Block[];
}

/** The key of a request that carries out a remedy. With no value, the user must choose one. */
export interface Setting {
  key: string;
  value: string | null;
}

export interface Diagnostic {
  code: string;
  level: "note" | "warning";
  message: string;
  remedy: string | null;
  line: number | null;
  field: string | null;
  arguments: string[];
  setting: Setting | null;
}

export interface Noted {
  notes: string[];
  /** The notes that put the figures in doubt. */
  warnings: string[];
  /** The notes in their parts. Warnings come first. */
  diagnostics: Diagnostic[];
}

export type Format = "text" | "csv" | "json" | "html";
export type Outputs = Partial<Record<Format, string>>;

/** What comes with any answer. */
export interface Presentation {
  document: Document;
  /** Whether a check found that the published figures differ from ours. */
  found_differences: boolean;
  /** The answer in the request's `format`. */
  output?: string;
  /** The answer in each of the request's `formats`. */
  outputs?: Outputs;
}

export interface Result<Answer> extends Presentation {
  answer: Answer & Noted;
}

/** What is wrong with a request or a file. */
export interface Fault {
  code: string;
  /** The cause and then the remedy. */
  message: string;
  cause: string;
  remedy: string;
  arguments: string[];
  setting: Setting | null;
  /** Empty if no file is at fault. */
  file: string;
  /** 0 if no one line is at fault. */
  line: number;
  /** The key of the request that is at fault, or empty. */
  field: string;
}

export interface Refusal {
  error: Fault;
}
