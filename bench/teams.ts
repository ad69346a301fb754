// An event as large as the Olympiad of 2022, and what ten times as much costs each reader of teams.
import { csv } from "./containers";
import { cpuTime, heading, milliseconds, peakMegabytes, row, save, topboard } from "./measure";
import { type Jobs, compare } from "./scaling";
import {
  boardList,
  leagueGrid,
  makeTeamEvent,
  matchList,
  teamCrosstable,
  teamPgn,
  teamTrf,
} from "./team-events";

function teamJobs(teams: number): Jobs {
  const event = makeTeamEvent(teams, 11);
  const rank = (name: string, content: string): string[] => [
    "swiss",
    "rank",
    save(`${teams}-teams-${name}`, content),
  ];
  return {
    "team TRF": rank("event.trf", teamTrf(event)),
    "team PGN": rank("games.pgn", teamPgn(event)),
    "list of board games": rank("boards.csv", csv(boardList(event))),
    "list of matches": rank("matches.csv", csv(matchList(event))),
    "crosstable of teams": rank("table.csv", csv(teamCrosstable(event))),
    "league grid with as many matches": rank(
      "grid.csv",
      csv(leagueGrid(Math.round(Math.sqrt(11 * teams)))),
    ),
  };
}

export function measureTeams(): void {
  const pgn = teamPgn(makeTeamEvent(187, 11), 55);
  const command = [topboard, "swiss", "rank", save("olympiad.pgn", pgn), "--rules=olympiad"];
  heading("An Olympiad", "PGN", "Processor time", "Peak memory");
  row(
    "187 teams, 11 rounds",
    `${(pgn.length / 1e6).toFixed(1)} MB`,
    milliseconds(cpuTime(command)),
    `${peakMegabytes(command).toFixed(0)} MB`,
  );
  heading("11 rounds, 4 boards", "99 teams", "999 teams", "Time ×", "Peak memory", "Memory ×");
  compare(teamJobs(99), teamJobs(999));
}
