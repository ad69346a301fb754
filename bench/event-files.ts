// An event in each kind of file that topboard reads.
import { type Event, type Score, ratingOf } from "./events";
import { nameOf, numbers } from "./random";

export interface Cell {
  opponent?: number;
  colour?: "w" | "b";
  score?: number | undefined;
}

export function cellsOf(event: Event): Cell[][] {
  const rows: Cell[][] = numbers(event.players).map(() => []);
  for (const round of event.rounds) {
    for (const { white, black, score } of round.games) {
      rows[white - 1]?.push({ opponent: black, colour: "w", score });
      rows[black - 1]?.push({
        opponent: white,
        colour: "b",
        score: score === undefined ? undefined : 1 - score,
      });
    }
    for (const player of round.byes) rows[player - 1]?.push({ score: 1 });
    for (const player of round.halfByes) rows[player - 1]?.push({ score: 0.5 });
  }
  return rows;
}

export function total(cells: Cell[]): number {
  return cells.reduce((sum, cell) => sum + (cell.score ?? 0), 0);
}

export function trf(event: Event): string {
  const lines = cellsOf(event).map((cells, index) => {
    const number = index + 1;
    const rounds = cells.map(({ opponent, colour, score }) => {
      if (!opponent) return `  0000 - ${score === 1 ? "U" : "H"}`;
      return `  ${String(opponent).padStart(4)} ${colour ?? "-"} ${score === undefined ? " " : "0=1".charAt(score * 2)}`;
    });
    const head = `001 ${String(number).padStart(4)}      ${nameOf(number).padEnd(33)} ${ratingOf(number, event.players)}`;
    return `${head.padEnd(80)}${total(cells).toFixed(1).padStart(4)}     ${rounds.join("")}\n`;
  });
  return `012 Benchmark\n092 Swiss\n142 ${event.rounds.length}\n${lines.join("")}`;
}

/** By start number, as chess-results lays it out. `published` holds each player's tie-breaks. */
export function crosstable(event: Event, published: Map<number, number[]> = new Map()): string[][] {
  const half = (score?: number): string =>
    score === undefined ? "" : score === 0.5 ? "½" : String(score);
  const heading = [
    "No.",
    "Name",
    "Rtg",
    ...numbers(event.rounds.length).map((round) => `${round}.Rd`),
    "Pts.",
  ];
  const columns = numbers(published.get(1)?.length ?? 0).map((column) => `TB${column}`);
  const rows = cellsOf(event).map((cells, index) => [
    String(index + 1),
    nameOf(index + 1),
    String(ratingOf(index + 1, event.players)),
    ...cells.map((cell) => `${cell.opponent ?? "-"}${cell.colour ?? ""}${half(cell.score)}`),
    ...[total(cells), ...(published.get(index + 1) ?? [])].map(String),
  ]);
  return [[...heading, ...columns], ...rows];
}

/** As Vega's web pages lay it out: the result and the opponent in two divs. */
export function vegaCrosstable(event: Event): string[][] {
  const round = ({ opponent, colour, score }: Cell): string =>
    `<div class="res">${score === 0.5 ? "½" : (score ?? "")}</div>` +
    `<div class="c${colour ?? "f"}">${opponent ?? "BYE"}</div>`;
  const rows = cellsOf(event).map((cells, index) => [
    String(index + 1),
    nameOf(index + 1),
    total(cells).toFixed(1),
    ...cells.map(round),
  ]);
  return [["#", "Player", "Pts", ...numbers(event.rounds.length).map(String)], ...rows];
}

/** A table with no rounds. */
export function ranking(event: Event): string[][] {
  const rows = cellsOf(event)
    .map((cells, index) => ({ name: nameOf(index + 1), points: total(cells) }))
    .sort((a, b) => b.points - a.points)
    .map(({ name, points }, index) => [String(index + 1), name, String(points)]);
  return [["Rk.", "Name", "Pts"], ...rows];
}

export function savedEvent(event: Event): string {
  const files = [{ name: "event.trf", text: trf(event) }];
  return JSON.stringify({ topboard: 1, game: "swiss", files });
}

function resultOf(score?: Score): string {
  return score === undefined ? "*" : score === 0.5 ? "1/2-1/2" : `${score}-${1 - score}`;
}

export function gameList(event: Event): string[][] {
  const rows = event.rounds.flatMap(({ games, byes, halfByes }, index) =>
    [
      ...games.map((game) => [nameOf(game.white), nameOf(game.black), resultOf(game.score)]),
      ...byes.map((player) => [nameOf(player), "bye", "1"]),
      ...halfByes.map((player) => [nameOf(player), "bye", "0.5"]),
    ].map((row) => [String(index + 1), ...row]),
  );
  return [["Round", "White", "Black", "Result"], ...rows];
}

export function pgn(event: Event): string {
  return event.rounds
    .flatMap(({ games }, index) =>
      games.map(
        ({ white, black, score }) =>
          `[Event "Benchmark"]\n[Round "${index + 1}"]\n[White "${nameOf(white)}"]\n[Black "${nameOf(black)}"]\n` +
          `[Result "${resultOf(score)}"]\n\n1. e4 e5 ${resultOf(score)}\n\n`,
      ),
    )
    .join("");
}
