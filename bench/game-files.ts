// An event in the files of games other than chess.
import { cellsOf, total } from "./event-files";
import { type Event, type Score, ratingOf } from "./events";
import { nameOf, numbers } from "./random";

/** One of three things, for a loss, a draw and a win. */
function by<T>(score: number | undefined, loss: T, draw: T, win: T): T {
  return score === 1 ? win : score === 0.5 ? draw : loss;
}

/** By start number and with no places, so that no time goes on looking for their order. */
export function goTable(event: Event): string {
  const lines = cellsOf(event).map((cells, index) => {
    const kyu = 1 + Math.floor((20 * index) / event.players);
    const rounds = cells.map(
      ({ opponent, colour, score }) =>
        `${opponent ?? 0}${by(score, "-", "=", "+")}${colour ? `/${colour}0` : ""}`,
    );
    const score = 30 - kyu + total(cells);
    return `${nameOf(index + 1)}  ${kyu}K UK Club  ${score}  ${rounds.join("  ")}\n`;
  });
  return `; EV[Benchmark]\n; Name Rk Co Club MMS\n${lines.join("")}`;
}

export function pokemonFile(event: Event): string {
  const players = numbers(event.players).map(
    (id) => `<player userid="${id}"><lastname>${nameOf(id)}</lastname></player>\n`,
  );
  const rounds = event.rounds.map(({ games, byes }, index) => {
    const matches = [
      ...games.map(
        ({ white, black, score }) =>
          `<match outcome="${by(score, 2, 3, 1)}"><player1 userid="${white}"/><player2 userid="${black}"/></match>\n`,
      ),
      ...byes.map((id) => `<match outcome="5"><player userid="${id}"/></match>\n`),
    ];
    return `<round number="${index + 1}" type="3"><matches>\n${matches.join("")}</matches></round>\n`;
  });
  const pods = `<pods><pod category="2"><rounds>${rounds.join("")}</rounds></pod></pods>`;
  return `<tournament><players>\n${players.join("")}</players>${pods}</tournament>\n`;
}

export function netrunnerFile(event: Event): string {
  const match = (one: number, other: number | null, score: Score = 0): object => ({
    player1: { id: one, combinedScore: 6 * score },
    player2: { id: other, combinedScore: 6 - 6 * score },
  });
  return JSON.stringify({
    preliminaryRounds: event.rounds.length,
    players: numbers(event.players).map((id) => ({ id, name: nameOf(id) })),
    rounds: event.rounds.map(({ games, byes }) => [
      ...games.map(({ white, black, score }) => match(white, black, score)),
      ...byes.map((id) => match(id, null, 1)),
    ]),
  });
}

export function tshFile(event: Event): string {
  const lines = cellsOf(event).map((cells, index) => {
    const opponents = cells.map(({ opponent }) => opponent ?? 0);
    const scores = cells.map(({ opponent, score }) =>
      opponent ? by(score, 300 + (index % 70), 380, 390 + (index % 90)) : by(score, -50, 0, 50),
    );
    const rating = ratingOf(index + 1, event.players);
    return `${nameOf(index + 1)}  ${rating} ${opponents.join(" ")}; ${scores.join(" ")}\n`;
  });
  return lines.join("");
}

export function othelloFile(event: Event): string {
  const players = cellsOf(event).map((cells, index) => {
    const points = total(cells.filter(({ opponent, score }) => opponent ?? score === 1));
    return `%_% ${index + 1}, PLAYER, No${index + 1}, GBR, ${points}\n`;
  });
  const rounds = event.rounds.map(({ games }, index) => {
    const lines = games.map(({ white, black, score }) => {
      const discs = by(score, white % 32, 32, 64 - (black % 32));
      return `${white} (${discs})${by(score, "<", "=", ">")}(${64 - discs}) ${black} B\n`;
    });
    return `%Round: ${index + 1}\n${lines.join("")}`;
  });
  return `%%Tournament: Benchmark\n${players.join("")}${rounds.join("")}`;
}
