// How far the outlook's proofs reach, and the memory that the largest files take.
import type { SwissOutlookAnswer } from "topboard";
import { realFile } from "../web/tests/support/paths";
import { csv } from "./containers";
import { gameList, trf } from "./event-files";
import { makeEvent } from "./events";
import {
  cpuTime,
  heading,
  milliseconds,
  output,
  peakMegabytes,
  row,
  save,
  topboard,
} from "./measure";
import { nameOf } from "./random";
import { makeSession, travellers } from "./sessions";

const leaders = 24;

/** So few outcomes are drawn that the proofs have next to no help from them, and take the time. */
function outlook(file: string, ...flags: string[]): string[] {
  return [topboard, "swiss", "outlook", file, "--top=10", "--samples=100", "--threads=1", ...flags];
}

function answerTo(command: string[]): SwissOutlookAnswer {
  return JSON.parse(output([...command, "--format=json"])) as SwissOutlookAnswer;
}

function share(proved: boolean[]): string {
  return `${proved.filter(Boolean).length} of ${proved.length}`;
}

function measureLeaders(work: string, file: string, ...flags: string[]): void {
  const commands = answerTo(outlook(file, ...flags))
    .players.slice(0, leaders)
    .map(({ number }) => outlook(file, String(number), ...flags));
  const proved = commands.map((command) => {
    const { player } = answerTo(command);
    return player !== undefined && [player, ...player.after].every((each) => each.proved);
  });
  const times = commands.map((command) => cpuTime(command)).sort((a, b) => a - b);
  const [median, slowest] = [times[leaders / 2] ?? NaN, times.at(-1) ?? NaN].map(milliseconds);
  row(work, share(proved), `${median}; the slowest ${slowest}`, "50 ms");
}

function measureStatuses(work: string, file: string, target: string): void {
  const { players, pending } = answerTo(outlook(file));
  row(
    `${work}, ${pending.length} games pending: everyone's status`,
    share(players.map((player) => player.status_proved)),
    milliseconds(cpuTime(outlook(file))),
    target,
  );
}

/** By the result of the game that it stands for, from White's side. */
const scoresOf = {
  cards: (score: number, turn: number) =>
    [`${turn % 2}-2-0`, "1-1-1", `2-${turn % 2}-0`][2 * score],
  teams: (score: number, turn: number) => {
    const own = 2 + (score - 0.5) * (1 + (turn % 4));
    return `${own}-${4 - own}`;
  },
};

/** The last round is pending. */
function matchList(kind: keyof typeof scoresOf, players: number, rounds: number): string {
  const rows = makeEvent(players, rounds, true).rounds.flatMap(({ games, byes }, index) =>
    [
      ...games.map(({ white, black, score }, turn) => [
        nameOf(white),
        nameOf(black),
        score === undefined ? "" : (scoresOf[kind](score, turn) ?? ""),
      ]),
      ...byes.map((player) => [nameOf(player), "bye", ""]),
    ].map((cells) => [String(index + 1), ...cells]),
  );
  const sides = kind === "teams" ? ["Home team", "Away team"] : ["Player 1", "Player 2"];
  return save(`live-${kind}.csv`, csv([["Round", ...sides, "Result"], ...rows]));
}

/** A whole outlook as it is usually asked, for whoever now has the last of the top places. */
function measurePlainPath(work: string, file: string, rules: string, top: number): void {
  const command = [
    topboard,
    "swiss",
    "outlook",
    file,
    `--rules=${rules}`,
    `--top=${top}`,
    "--threads=1",
  ];
  const { players, outcomes } = answerTo(command);
  row(
    `${work}, top ${top}: one's chances from ${outcomes.toLocaleString("en")} outcomes, and everyone's status`,
    share(players.map((player) => player.status_proved)),
    milliseconds(cpuTime([...command, String(players[top - 1]?.number)])),
    "5 s",
  );
}

function measureMemory(work: string, game: string, file: string): void {
  row(work, `${peakMegabytes([topboard, game, "rank", file]).toFixed(0)} MB`, "400 MB");
}

export function measureOutlook(): void {
  heading("Work, for the top 10", "Players proved", "Processor time", "Target");
  const british = realFile("swiss/data/cr-british-2026-live.html");
  if (british) {
    const who = `British Championship, each of the leading ${leaders}`;
    measureLeaders(`${who}, on \`BH/C1,BH\``, british, "--tiebreaks=BH/C1,BH");
    measureLeaders("the same on the default list", british);
    measureStatuses("British Championship", british, "1 s");
  }
  measureStatuses("1,000 players", save("live-open.trf", trf(makeEvent(1000, 11, true))), "2 s");

  heading("Work on the plain path", "Players proved", "Processor time", "Target");
  measurePlainPath("Magic, 64 players", matchList("cards", 64, 6), "magic", 8);
  measurePlainPath("An Olympiad of 187 teams", matchList("teams", 187, 11), "olympiad", 3);

  heading("Work", "Peak memory", "Target");
  const games = save("long-list.csv", csv(gameList(makeEvent(510, 200))));
  measureMemory("`swiss rank`, a list of 50,000 games over 200 rounds", "swiss", games);
  const lines = save("large-travellers.csv", csv(travellers(makeSession(100_000))));
  measureMemory("`bridge rank`, typed travellers of 100,000 pairs", "bridge", lines);
}
