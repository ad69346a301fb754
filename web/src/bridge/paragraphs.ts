import type { Document } from "topboard";

/** The text of the paragraphs with these ids, in the order of the ids. */
export function paragraphsOf({ blocks }: Document, ids: readonly string[]): string[] {
  return ids.flatMap((id) =>
    blocks.flatMap((block) => (block.type === "paragraph" && block.id === id ? [block.text] : [])),
  );
}
