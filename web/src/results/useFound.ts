import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { TableBlock } from "topboard";
import { textOf } from "../library/document";
import { engine } from "../library/engine";

/** The texts as the library compares names, with neither case nor accents. Null asks nothing. */
function useFolded(texts: readonly string[] | null) {
  const [answered, setAnswered] = useState<{ texts: readonly string[]; folded: string[] }>();
  useLayoutEffect(() => {
    if (!texts) return undefined;
    return engine.fold(texts, (folded) => setAnswered({ texts, folded }));
  }, [texts]);
  return { folded: answered?.folded, current: !texts || answered?.texts === texts };
}

/** "4" finds player 4, and pairs 4NS and A4, but not 14. */
function isKey(key: string, wanted: string): boolean {
  const plain = key.toLowerCase();
  return plain === wanted.replaceAll(" ", "") || /\d+(?=\D*$)/.exec(plain)?.[0] === wanted;
}

/** Each row's name, with its details: a club or a federation finds all its players. */
function searchedTexts({ columns, rows }: TableBlock, nameColumn: number): string[] {
  const details = columns.flatMap(({ id }, index) => (id.startsWith("detail:") ? [index] : []));
  return rows.map((row) => [nameColumn, ...details].map((index) => textOf(row[index])).join(" "));
}

/** The rows whose key is `query`, or whose name has all its words. Undefined is every row. */
export function useFound(table: TableBlock, nameColumn: number, query: string) {
  const searching = query.trim() !== "";
  const names = useFolded(
    useMemo(
      () => (searching ? searchedTexts(table, nameColumn) : null),
      [table, nameColumn, searching],
    ),
  );
  const asked = useFolded(useMemo(() => (searching ? [query] : null), [query, searching]));
  const wanted = asked.folded?.[0];
  const folded = searching && names.current ? names.folded : undefined;

  const rows = useMemo(() => {
    if (!folded || wanted === undefined) return undefined;
    const words = wanted.split(" ");
    const byKey = folded.flatMap((_, row) => (isKey(table.keys[row] ?? "", wanted) ? [row] : []));
    // Where a file has no names, a pair's name is its number, and "4" must not find 14 by that.
    if (byKey.length > 0 && /^\d+$/.test(wanted)) return byKey;
    const keyed = new Set(byKey);
    return folded.flatMap((name, row) =>
      keyed.has(row) || words.every((word) => name.includes(word)) ? [row] : [],
    );
  }, [folded, table, wanted]);
  return { rows, busy: !names.current || !asked.current };
}
