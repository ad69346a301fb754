// Made-up team events on four boards, in each kind of file that topboard reads.
import { type Score, makeEvent, ratingOf } from "./events";
import { Random, nameOf, numbers } from "./random";

const boards = 4;

interface Match {
  round: number;
  home: number;
  away: number;
  /** The home team's, by board. It has White on the odd ones. */
  scores: Score[];
}

export interface TeamEvent {
  teams: number;
  rounds: number;
  matches: Match[];
}

export function makeTeamEvent(teams: number, rounds: number): TeamEvent {
  const random = new Random(20260302);
  const matches = makeEvent(teams, rounds).rounds.flatMap(({ games }, index) =>
    games.map(({ white, black }) => ({
      round: index + 1,
      home: white,
      away: black,
      scores: numbers(boards).map(() => (random.below(3) / 2) as Score),
    })),
  );
  return { teams, rounds, matches };
}

const teamName = (team: number): string => `${nameOf(team)} Club`;
const playerOf = (team: number, board: number): number => (team - 1) * boards + board;
const homePoints = ({ scores }: Match): number => scores.reduce<number>((a, b) => a + b, 0);
const resultOf = (score: number): string => (score === 0.5 ? "1/2-1/2" : `${score}-${1 - score}`);

interface Side {
  team: number;
  player: number;
}

interface BoardGame {
  round: number;
  board: number;
  white: Side;
  black: Side;
  score: number;
}

function boardGames({ matches }: TeamEvent): BoardGame[] {
  return matches.flatMap(({ round, home, away, scores }) =>
    scores.map((score, index) => {
      const board = index + 1;
      const side = (team: number): Side => ({ team, player: playerOf(team, board) });
      return board % 2 === 1
        ? { round, board, white: side(home), black: side(away), score }
        : { round, board, white: side(away), black: side(home), score: 1 - score };
    }),
  );
}

/** Each game has so many moves, which the reader must skip. */
export function teamPgn(event: TeamEvent, moves = 1): string {
  const text = numbers(moves)
    .map((move) => `${move}. Nf3 Nf6${move % 7 === 0 ? "\n" : " "}`)
    .join("");
  const tags = (colour: string, { team, player }: Side): string =>
    `[${colour} "${nameOf(player)}"]\n[${colour}Team "${teamName(team)}"]\n` +
    `[${colour}Elo "${ratingOf(team, event.teams)}"]\n[${colour}FideId "${90000000 + player}"]\n`;
  return boardGames(event)
    .map(
      ({ round, board, white, black, score }) =>
        `[Event "Benchmark"]\n[Round "${round}"]\n[Board "${board}"]\n${tags("White", white)}` +
        `${tags("Black", black)}[Result "${resultOf(score)}"]\n\n${text}${resultOf(score)}\n\n`,
    )
    .join("");
}

export function teamTrf(event: TeamEvent): string {
  const four = (number: number): string => String(number).padStart(4);
  const rounds = numbers(event.teams * boards).map(() =>
    numbers(event.rounds).map(() => "0000 - Z"),
  );
  for (const { round, white, black, score } of boardGames(event)) {
    const put = (own: Side, other: Side, colour: string, points: number): void => {
      rounds[own.player - 1]?.splice(
        round - 1,
        1,
        `${four(other.player)} ${colour} ${"0=1".charAt(points * 2)}`,
      );
    };
    put(white, black, "w", score);
    put(black, white, "b", 1 - score);
  }
  const players = rounds.map(
    (cells, index) =>
      `${`001 ${four(index + 1)}      ${nameOf(index + 1)}`.padEnd(91)}${cells.join("  ")}\n`,
  );
  const teams = numbers(event.teams).map((team) => {
    const list = numbers(boards).map((board) => four(playerOf(team, board)));
    return `${`310${four(team)} ${teamName(team)}`.padEnd(73)}${list.join(" ")}\n`;
  });
  return `012 Benchmark\n192 FIDE_TEAM_MP_GP\n352 WBWB\n${teams.join("")}${players.join("")}`;
}

export function boardList(event: TeamEvent): string[][] {
  const names = ({ team, player }: Side): string[] => [teamName(team), nameOf(player)];
  return [
    ["Round", "Board", "White team", "White", "Black team", "Black", "Result"],
    ...boardGames(event).map(({ round, board, white, black, score }) => [
      String(round),
      String(board),
      ...names(white),
      ...names(black),
      resultOf(score),
    ]),
  ];
}

export function matchList({ matches }: TeamEvent): string[][] {
  return [
    ["Round", "Home team", "Away team", "Result"],
    ...matches.map((match) => [
      String(match.round),
      teamName(match.home),
      teamName(match.away),
      `${homePoints(match)}-${boards - homePoints(match)}`,
    ]),
  ];
}

export function teamCrosstable({ teams, rounds, matches }: TeamEvent): string[][] {
  const rows = numbers(teams).map((team) => [
    String(team),
    teamName(team),
    ...numbers(rounds).map(() => "0w0"),
  ]);
  for (const match of matches) {
    const { round, home, away } = match;
    rows[home - 1]?.splice(round + 1, 1, `${away}w${homePoints(match)}`);
    rows[away - 1]?.splice(round + 1, 1, `${home}b${boards - homePoints(match)}`);
  }
  return [["No.", "Team", ...numbers(rounds).map((round) => `${round}.Rd`)], ...rows];
}

/** An all-play-all league of its own, since a Swiss has no grid. */
export function leagueGrid(teams: number): string[][] {
  const cell = (team: number, other: number): number =>
    team < other ? ((team * 7 + other * 5) % (2 * boards + 1)) / 2 : boards - cell(other, team);
  const rows = numbers(teams).map((team) => [
    String(team),
    teamName(team),
    ...numbers(teams).map((other) => (other === team ? "*" : String(cell(team, other)))),
  ]);
  return [["No.", "Team", ...numbers(teams).map(String)], ...rows];
}
