import type { Reply } from "./types";

/** The library gives a flag or a command in brackets, and neither is of use on the page. */
function plain(text: string): string {
  return text.replace(/ \((--[a-z]|topboard )[^)]*\)/g, "");
}

export function withoutFlags<Answer>(reply: Reply<Answer>): Reply<Answer> {
  if ("error" in reply) return { error: { ...reply.error, message: plain(reply.error.message) } };

  const { answer, document } = reply;
  const blocks = document.blocks.map((block) =>
    block.type === "paragraph" ? { ...block, text: plain(block.text) } : block,
  );
  return {
    ...reply,
    answer: { ...answer, notes: answer.notes.map(plain), warnings: answer.warnings.map(plain) },
    document: { ...document, blocks },
  };
}
