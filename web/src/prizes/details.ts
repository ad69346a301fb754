import type { SwissRankAnswer } from "topboard";

const mostSuggested = 60;
const known = new WeakMap<SwissRankAnswer, Map<string, string[]>>();

/** The players' columns, each with the values to suggest for it. A rating has none. */
export function detailsOf(ranked: SwissRankAnswer): Map<string, string[]> {
  const details =
    known.get(ranked) ??
    new Map(
      ranked.detail_names.map((name) => {
        const values = new Set(ranked.standings.flatMap(({ details }) => details[name] ?? []));
        return [name, name === "rating" ? [] : [...values].slice(0, mostSuggested).sort()];
      }),
    );
  known.set(ranked, details);
  return details;
}
