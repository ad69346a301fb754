// What ten times the input costs, for each command and reader.
import { aligned, csv, html, xlsx } from "./containers";
import { crosstable, gameList, pgn, ranking, savedEvent, trf, vegaCrosstable } from "./event-files";
import { makeEvent } from "./events";
import { goTable, netrunnerFile, othelloFile, pokemonFile, tshFile } from "./game-files";
import {
  heading,
  inTurns,
  milliseconds,
  output,
  peakMegabytes,
  row,
  save,
  timer,
  topboard,
} from "./measure";
import { acbl, boardBlocks, makeSession, pbn, travellers, usebio } from "./sessions";

/** Each kind of work, as the arguments that do it. */
export type Jobs = Record<string, string[]>;

function swissJobs(players: number): Jobs {
  const event = makeEvent(players, 11);
  const file = (name: string, content: string | Uint8Array): string =>
    save(`${players}-${name}`, content);
  const rank = (path: string): string[] => ["swiss", "rank", path];
  const report = rank(file("event.trf", trf(event)));
  const { standings } = JSON.parse(
    output([topboard, ...report, "--tiebreaks=BH/C1,BH,SB", "--format=json"]),
  ) as {
    standings: { number: number; values: number[] }[];
  };
  const published = crosstable(
    event,
    new Map(standings.map((player) => [player.number, player.values])),
  );
  const table = crosstable(event);
  return {
    "`swiss rank`, TRF": report,
    "the same, `DE` first after round 1": [...report, "--tiebreaks=DE,BH", "--round=1"],
    "`swiss check`, three columns": ["swiss", "check", file("published.csv", csv(published))],
    "crosstable, CSV": rank(file("table.csv", csv(table))),
    "crosstable, aligned text": rank(file("table.txt", aligned(table))),
    "crosstable, HTML": rank(file("table.html", html(table))),
    "crosstable, xlsx": rank(file("table.xlsx", xlsx(table))),
    "Vega's web crosstable": rank(file("vega.html", html(vegaCrosstable(event)))),
    "ranking with no rounds": rank(file("ranking.csv", csv(ranking(event)))),
    "saved event": rank(file("event.json", savedEvent(event))),
    "list of games": rank(file("games.csv", csv(gameList(event)))),
    PGN: rank(file("games.pgn", pgn(event))),
    "Go table": rank(file("go.h9", goTable(event))),
    "Pokémon's .tdf": rank(file("event.tdf", pokemonFile(event))),
    "Netrunner's JSON": rank(file("cobra.json", netrunnerFile(event))),
    "tsh's .t": rank(file("a.t", tshFile(event))),
    "Othello's .elo": rank(file("event.elo", othelloFile(event))),
  };
}

function bridgeJobs(pairs: number): Jobs {
  const session = makeSession(pairs);
  const file = (name: string, content: string): string => save(`${pairs}-${name}`, content);
  const rank = (path: string): string[] => ["bridge", "rank", path];
  const report = rank(file("session.xml", usebio(session)));
  const ranked = JSON.parse(output([topboard, ...report, "--format=json"])) as {
    pairs: { id: string; percent: number }[];
  };
  const percents = new Map(ranked.pairs.map((pair) => [pair.id, pair.percent]));
  const check = (name: string): string[] => [
    "bridge",
    "check",
    file(name, usebio(session, percents)),
  ];
  const allAgree = check("published.xml");
  // A figure that nothing explains makes the check try every convention.
  percents.set("1NS", 99);
  return {
    "`bridge rank`, USEBIO": report,
    "`bridge check`, all agree": allAgree,
    "the same, with one figure wrong": check("wrong.xml"),
    PBN: rank(file("session.pbn", pbn(session))),
    "ACBL JSON": rank(file("session.json", acbl(session))),
    "board blocks, HTML": rank(file("recap.html", html(boardBlocks(session)))),
    "typed travellers": rank(file("travellers.csv", csv(travellers(session)))),
  };
}

export function compare(small: Jobs, large: Jobs): void {
  for (const [name, args] of Object.entries(small)) {
    const [few, many] = [
      [topboard, ...args],
      [topboard, ...(large[name] ?? [])],
    ];
    const { quick, slow } = inTurns({ quick: timer(few, 2), slow: timer(many, 2) });
    const [light, heavy] = [peakMegabytes(few), peakMegabytes(many)];
    row(
      name,
      milliseconds(quick),
      milliseconds(slow),
      (slow / quick).toFixed(1),
      `${heavy.toFixed(0)} MB`,
      (heavy / light).toFixed(1),
    );
  }
}

export function measureScaling(): void {
  heading("11 rounds", "1,000 players", "9,999 players", "Time ×", "Peak memory", "Memory ×");
  compare(swissJobs(1000), swissJobs(9999));
  heading("26 boards", "1,000 pairs", "10,000 pairs", "Time ×", "Peak memory", "Memory ×");
  compare(bridgeJobs(1000), bridgeJobs(10000));
}
