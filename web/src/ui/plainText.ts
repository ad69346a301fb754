import type { Block, Result } from "topboard";
import { noteOf } from "../library/document";

function linesOf(block: Block): string[] {
  if (block.type === "paragraph") return [block.text];
  if (block.type === "facts") return block.facts.map(({ label, value }) => `${label}: ${value}`);
  return [];
}

/** An answer as a message: its title, sentences and warnings. Tables do not survive in one. */
export function plainText({ document, answer }: Result<unknown>, blocks?: readonly Block[]) {
  const lines = (blocks ?? document.blocks).flatMap(linesOf);
  const warnings = answer.diagnostics.filter(({ level }) => level === "warning").map(noteOf);
  return [document.title, ...lines, ...warnings].filter(Boolean).join("\n");
}
