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

  heading("Work", "Peak memory", "Target");
  const games = save("long-list.csv", csv(gameList(makeEvent(510, 200))));
  measureMemory("`swiss rank`, a list of 50,000 games over 200 rounds", "swiss", games);
  const lines = save("large-travellers.csv", csv(travellers(makeSession(100_000))));
  measureMemory("`bridge rank`, typed travellers of 100,000 pairs", "bridge", lines);
}
