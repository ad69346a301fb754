// A row of the form, and the ENTRY of `swiss calc` that stands for it in a link and in a request.
// Nothing is checked here: the library reads the figures.

/** How a game's players give an opponent's results. */
export interface Notation {
  labels: readonly string[];
  separator: string;
}

export function notationOf(example: readonly string[]): Notation {
  return example.some((entry) => entry.includes("/"))
    ? { labels: ["Points", "Rounds"], separator: "/" }
    : { labels: ["Won", "Lost", "Drawn"], separator: "-" };
}

export const ownBye = "bye";

/** Each but one's own bye is what follows the record in an entry. */
export const kinds = [
  { value: "", label: "Played" },
  { value: ownBye, label: "Own bye" },
  { value: ":bye", label: "Had a bye" },
  { value: ":left", label: "Dropped" },
  { value: ":bye:left", label: "Had a bye, dropped" },
];

export interface Row {
  kind: string;
  /** As typed. */
  numbers: readonly string[];
}

export const blankRow: Row = { kind: "", numbers: [] };

export function isBlank({ kind, numbers }: Row): boolean {
  return kind !== ownBye && numbers.every((number) => number.trim() === "");
}

export function rowOf(entry: string, { separator, labels }: Notation): Row {
  if (entry.trim().toLowerCase() === ownBye) return { kind: ownBye, numbers: [] };
  const [, record = "", kind = ""] = /^([^:]*)(.*)$/.exec(entry.trim()) ?? [];
  const numbers = record.replaceAll("–", "-").split(separator);
  return { kind, numbers: numbers.length > labels.length ? [record] : numbers };
}

export function rowsOf(field: string, notation: Notation): Row[] {
  return field.split(";").map((entry) => rowOf(entry, notation));
}

/** One blank row is a space, since an empty field means that there is no rival. */
export function fieldOf(rows: readonly Row[], { separator }: Notation): string {
  const entryOf = (row: Row) =>
    row.kind === ownBye ? ownBye : (isBlank(row) ? "" : row.numbers.join(separator)) + row.kind;
  return rows.map(entryOf).join(";") || " ";
}

/** The request's entries, as far as the last row that is filled in. An empty figure is 0. */
export function entriesOf(rows: readonly Row[], notation: Notation): string[] {
  const filled = rows.slice(0, rows.findLastIndex((row) => !isBlank(row)) + 1);
  return filled.map(({ kind, numbers }) => {
    const figures = notation.labels.map((_, at) => numbers[at]?.trim() || "0");
    return kind === ownBye ? ownBye : `"${figures.join(notation.separator)}${kind}"`;
  });
}
