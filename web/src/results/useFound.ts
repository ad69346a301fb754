import { useMemo } from "preact/hooks";
import { textOf } from "../library/document";
import type { TableBlock } from "../library/types";

// Letters that Unicode does not split into a plain letter and an accent.
const plainLetters: Record<string, string> = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae" };

function folded(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[øłđıßæ]/g, (letter) => plainLetters[letter] ?? letter);
}

/** The rows whose key is `query`, or whose name has all its words, whatever the case or accents. */
export function useFound(table: TableBlock, nameColumn: number, query: string) {
  const names = useMemo(
    () => table.rows.map((row) => folded(textOf(row[nameColumn]))),
    [table, nameColumn],
  );
  return useMemo(() => {
    const wanted = folded(query).trim();
    const words = wanted.split(/[\s,]+/);
    return names.flatMap((name, row) =>
      words.every((word) => name.includes(word)) || table.keys[row]?.toLowerCase() === wanted
        ? [row]
        : [],
    );
  }, [names, table, query]);
}
