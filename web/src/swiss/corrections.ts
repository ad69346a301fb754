// The values of `correct`, `play_off` and `lots`, as the page writes them.
import type { Standing } from "topboard";
import { isPending, type Entered } from "../entry/swiss/games";
import type { Changes } from "../results/openEvent";
import { numbersIn } from "./outcomes";

/** The parts of "3:12-7=0-1", of "3:12=bye", or of "3:12-7:2=0-1" for one board of a match. */
function partsOf(correction: string) {
  const [, round, first, second, board, result = ""] =
    /^(\d+):(\d+)(?:-(\d+))?(?::(\d+))?=(.*)$/.exec(correction) ?? [];
  const game = round ? `${round}:${[first, second].sort().join()}` : correction;
  return {
    round: Number(round),
    first: Number(first),
    second: Number(second),
    result,
    game,
    board,
  };
}

/**
 * The changes with these corrections in place of any earlier ones of the same games. Those of a
 * match's different boards stand together.
 */
export function withCorrections(changes: Changes, corrections: readonly string[]): Changes {
  const latest = corrections.map(partsOf);
  const isReplaced = (text: string) => {
    const { game, board } = partsOf(text);
    return latest.some((by) => by.game === game && (!by.board || !board || by.board === board));
  };
  const others = changes.correct?.filter((text) => !isReplaced(text)) ?? [];
  return { ...changes, correct: [...others, ...corrections] };
}

/** A result as it is entered, from the side of the player named first and from the other's. */
function fromBothSides(result: string): [string, string] {
  if (result === "draw") return ["1/2-1/2", "1/2-1/2"];
  const [own, other, ...drawn] = numbersIn(result) ?? [];
  return [result, own ? [other, own, ...drawn].join("-") : result.split("").reverse().join("")];
}

/** Entered results need no correction beside them, so the results go into their games. */
export function withResults(
  entered: Entered,
  players: readonly Standing[],
  results: readonly string[],
): Entered {
  const ids = new Map(players.map(({ number, id }) => [number, id]));
  const byGame = new Map<string, string>();
  for (const { round, first, second, result } of results.map(partsOf)) {
    const [direct, reversed] = fromBothSides(result);
    byGame.set(JSON.stringify([round, ids.get(first), ids.get(second)]), direct);
    byGame.set(JSON.stringify([round, ids.get(second), ids.get(first)]), reversed);
  }
  const games = entered.games.map((game) => {
    const result = byGame.get(JSON.stringify([game.round, game.white, game.black]));
    return result && isPending(game) ? { ...game, result, boards: undefined } : game;
  });
  return { ...entered, games };
}

/** The orders with this one in place of any that names one of its players. */
export function withOrder(list: readonly string[], numbers: readonly number[]): string[] {
  const isApart = (order: string) => !order.split(",").some((n) => numbers.includes(Number(n)));
  return [...list.filter(isApart), numbers.join(",")];
}

/** Of the changes to a team event, those that hold for its individuals too. */
export function ofBoardsAlone({ correct = [] }: Changes): Changes {
  return { correct: correct.filter((text) => partsOf(text).board) };
}
