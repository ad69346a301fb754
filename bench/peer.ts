// The npm package `tiebreak` as a program of its own. It is handed its rounds ready-made as JSON.
//   node peer.mjs ROUNDS.json          prints the ranking
//   node peer.mjs ROUNDS.json warm     prints the seconds that one ranking takes, once warmed up
import { readFileSync } from "node:fs";
import {
  Results,
  type RoundResults,
  Tiebreak,
  Tiebreaker,
  TournamentType,
  UnplayedRoundsAdjustment,
} from "tiebreak";

const [path = "", warm] = process.argv.slice(2);
const rounds = JSON.parse(readFileSync(path, "utf8")) as RoundResults[];

function rank(): unknown {
  const results = new Results(TournamentType.SWISS, rounds);
  const list = [Tiebreak.SCORE, Tiebreak.BUCHHOLZ_CUT1, Tiebreak.BUCHHOLZ];
  return new Tiebreaker(results, UnplayedRoundsAdjustment.FIDE_2023).ranking(rounds.length, list);
}

function secondsEach(count: number): number {
  const start = performance.now();
  for (let i = 0; i < count; i++) rank();
  return (performance.now() - start) / 1000 / count;
}

// The best of five batches, so that the first ones warm it up.
console.log(
  JSON.stringify(warm ? Math.min(...Array.from({ length: 5 }, () => secondsEach(200))) : rank()),
);
