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

export function peerRanking(rounds: RoundResults[]) {
  const results = new Results(TournamentType.SWISS, rounds);
  const list = [Tiebreak.SCORE, Tiebreak.BUCHHOLZ_CUT1, Tiebreak.BUCHHOLZ];
  return new Tiebreaker(results, UnplayedRoundsAdjustment.FIDE_2023).ranking(rounds.length, list);
}

/** The best of five batches, so that the first ones warm it up. */
function secondsEach(rounds: RoundResults[]): number {
  const count = 200;
  const batch = () => {
    const start = performance.now();
    for (let i = 0; i < count; i++) peerRanking(rounds);
    return (performance.now() - start) / 1000 / count;
  };
  return Math.min(...Array.from({ length: 5 }, batch));
}

const [, program, path = "", warm] = process.argv;
if (program?.endsWith("peer.mjs")) {
  const rounds = JSON.parse(readFileSync(path, "utf8")) as RoundResults[];
  console.log(JSON.stringify(warm ? secondsEach(rounds) : peerRanking(rounds)));
}
