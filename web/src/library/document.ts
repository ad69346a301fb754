// Picks parts out of the library's ready-made sentences and tables.
import type { Block, Cell, Diagnostic, Document, TableBlock } from "topboard";
import { capitalised } from "../ui/words";
import type { Fault } from "./types";

export function textOf(cell: Cell | undefined): string {
  return typeof cell === "object" ? cell.text : (cell ?? "");
}

export function tablesOf(document: Document, id: string): TableBlock[] {
  return document.blocks.filter((block) => block.type === "table").filter((t) => t.id === id);
}

/** The index of a column, or -1. */
export function columnOf(table: TableBlock, id: string): number {
  return table.columns.findIndex((column) => column.id === id);
}

/** A table, after its heading if that comes straight before it. */
export function sectionOf({ blocks }: Document, id: string): Block[] {
  const index = blocks.findIndex((block) => block.type === "table" && block.id === id);
  if (index < 0) return [];
  return blocks.slice(blocks[index - 1]?.type === "heading" ? index - 1 : index, index + 1);
}

function withColumns(table: TableBlock, indexes: readonly number[]): TableBlock {
  const arranged = <T>(row: readonly T[]) => indexes.flatMap((index) => row[index] ?? []);
  return {
    ...table,
    columns: arranged(table.columns),
    rows: table.rows.map(arranged),
    footer: arranged(table.footer),
  };
}

/** The table with these of its columns first, so that a phone shows them without scrolling. */
export function withFirst(table: TableBlock, ids: readonly string[]): TableBlock {
  const first = ids.map((id) => columnOf(table, id));
  return withColumns(table, [...new Set([...first, ...table.columns.keys()])]);
}

export function without(table: TableBlock, id: string): TableBlock {
  const index = columnOf(table, id);
  return index < 0 ? table : withColumns(table, [...table.columns.keys()].toSpliced(index, 1));
}

export function isVerdict(block: Block): boolean {
  return block.type === "paragraph" && block.mark === "strong";
}

/** The sentence that answers the question. */
export function verdictOf(blocks: readonly Block[]): string {
  const block = blocks.find(isVerdict);
  return block?.type === "paragraph" ? block.text : "";
}

export function noteOf({ message, remedy }: Diagnostic): string {
  return remedy ? `${message} ${remedy}` : message;
}

/** An error as a sentence, after its place in the file if it has one. */
export function sentenceOf({ file, line, message }: Fault): string {
  const text = file ? `${file}${line ? `, line ${line}` : ""}: ${message}` : capitalised(message);
  return /[.?]$/.test(text) ? text : `${text}.`;
}
