// The values of `correct`, `play_off` and `lots`, as the page writes them.
import type { Standing } from "topboard";
import type { Changes, SwissEntered } from "../results/openEvent";

/** The parts of "3:12-7=0-1", or of "3:12=bye". */
function partsOf(correction: string) {
  const [, round, first, second, result = ""] =
    /^(\d+):(\d+)(?:-(\d+))?=(.*)$/.exec(correction) ?? [];
  const game = round ? `${round}:${[first, second].sort().join()}` : correction;
  return { round: Number(round), first: Number(first), second: Number(second), result, game };
}

/** The changes with these corrections in place of any earlier ones of the same games. */
export function withCorrections(changes: Changes, corrections: readonly string[]): Changes {
  const games = new Set(corrections.map((text) => partsOf(text).game));
  const others = changes.correct?.filter((text) => !games.has(partsOf(text).game)) ?? [];
  return { ...changes, correct: [...others, ...corrections] };
}

const asEntered: Record<string, { direct: string; reversed: string } | undefined> = {
  "1-0": { direct: "1-0", reversed: "0-1" },
  "0-1": { direct: "0-1", reversed: "1-0" },
  draw: { direct: "1/2-1/2", reversed: "1/2-1/2" },
};

/** Entered results need no correction beside them, so the results go into their games. */
export function withResults(
  entered: SwissEntered,
  players: readonly Standing[],
  results: readonly string[],
): SwissEntered {
  const ids = new Map(players.map(({ number, id }) => [number, id]));
  const byGame = new Map<string, string | undefined>();
  for (const { round, first, second, result } of results.map(partsOf)) {
    byGame.set(JSON.stringify([round, ids.get(first), ids.get(second)]), asEntered[result]?.direct);
    byGame.set(
      JSON.stringify([round, ids.get(second), ids.get(first)]),
      asEntered[result]?.reversed,
    );
  }
  const games = entered.games.map((game) => ({
    ...game,
    result: game.result ?? byGame.get(JSON.stringify([game.round, game.white, game.black])) ?? null,
  }));
  return { ...entered, games };
}

/** The orders with this one in place of any that names one of its players. */
export function withOrder(list: readonly string[], numbers: readonly number[]): string[] {
  const isApart = (order: string) => !order.split(",").some((n) => numbers.includes(Number(n)));
  return [...list.filter(isApart), numbers.join(",")];
}
