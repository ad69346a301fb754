// topboard beside the npm package `tiebreak`, on BH/C1,BH under fide-2024.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { RoundResults } from "tiebreak";
import type { SwissRankAnswer } from "topboard";
import ts from "typescript";
import { trf } from "./event-files";
import { type Event, makeEvent, type Score } from "./events";
import {
  heading,
  inTurns,
  milliseconds,
  output,
  root,
  row,
  save,
  timer,
  topboard,
} from "./measure";

const rules = ["--rules", "fide-2024", "--tiebreaks", "BH/C1,BH"];

export function peerRounds(event: Event): RoundResults[] {
  return event.rounds.map(({ games, byes, halfByes }) => ({
    pairings: games.map(({ white, black, score = 0 }) => ({
      white,
      black,
      scoreWhite: score,
      scoreBlack: (1 - score) as Score,
      forfeited: false,
    })),
    pairingAllocatedByes: byes,
    halfPointByes: halfByes,
  }));
}

/** As plain JavaScript, so that the peer's time holds no compiling. */
function peerCommand(event: Event): string[] {
  const source = readFileSync(join(root, "bench/peer.ts"), "utf8");
  const script = ts.transpile(source, {
    module: ts.ModuleKind.ES2022,
    target: ts.ScriptTarget.ES2022,
  });
  return [
    process.execPath,
    save("peer.mjs", script),
    save(`peer-${event.players}.json`, JSON.stringify(peerRounds(event))),
  ];
}

function requireSameBuchholz(ours: string[], peer: string[]): void {
  const { standings } = JSON.parse(output([...ours, "--format", "json"])) as SwissRankAnswer;
  const ranking = JSON.parse(output(peer)) as { playerId: number; scores: number[] }[];
  deepStrictEqual(
    new Map(standings.map((player) => [player.number, player.values[1]])),
    new Map(ranking.map((player) => [player.playerId, player.scores[2]])),
  );
  console.log(`Both give the same BH for all ${standings.length} players.`);
}

export function measureBesidePeer(): void {
  const open = makeEvent(1000, 11);
  const rank = [topboard, "swiss", "rank", save("open.trf", trf(open)), ...rules];
  requireSameBuchholz(rank, peerCommand(open));

  heading("Work", "topboard", "Peer", "Times as fast", "Target");
  const { ours, theirs } = inTurns({ ours: timer(rank, 50), theirs: timer(peerCommand(open), 3) });
  row(
    "`swiss rank`, 1,000 players × 11 rounds, whole process",
    milliseconds(ours),
    milliseconds(theirs),
    (theirs / ours).toFixed(0),
    "40",
  );

  const samples = 400_000;
  const live = save("live.trf", trf(makeEvent(108, 9, true)));
  const outlook = [topboard, "swiss", "outlook", live, ...rules, `--samples=${samples}`];
  const peer = [...peerCommand(makeEvent(108, 9)), "warm"];
  const { one, two, warm } = inTurns({
    one: timer([...outlook, "--threads=1"], 1),
    two: timer([...outlook, "--threads=2"], 1),
    warm: () => Number(output(peer)),
  });
  const each = (time: number): string => `${((time / samples) * 1e6).toFixed(2)} µs`;
  row(
    "one outcome, 108 players × 9 rounds, one thread",
    each(one),
    `${(warm * 1000).toFixed(2)} ms`,
    (warm / (one / samples)).toFixed(0),
    "500",
  );
  row("the same on two threads, against one", each(two), "", (one / two).toFixed(2), "1.7");
}
