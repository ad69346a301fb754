// The npm package beside `tiebreak` in one Node process, on BH/C1,BH under fide-2024. Each starts
// from its own kind of object and ends with the standings as objects.
import { deepStrictEqual } from "node:assert";
import type { SavedGames, Standing } from "topboard";
import { peerRounds } from "./beside-peer";
import { type Event, makeEvent } from "./events";
import { heading, milliseconds, row } from "./measure";
import { peerRanking } from "./peer";
import { numbers } from "./random";

const sizes = [
  { players: 20, rounds: 5, runs: 200 },
  { players: 108, rounds: 9, runs: 50 },
  { players: 1000, rounds: 11, runs: 10 },
];

function savedGames({ players, rounds }: Event): SavedGames {
  return {
    players: numbers(players).map((id) => ({ id, name: `Player ${id}` })),
    games: rounds.flatMap(({ games, byes, halfByes }, index) =>
      [
        ...games.map(({ white, black, score }) => ({
          white,
          black,
          result: score === 1 ? "1-0" : score === 0 ? "0-1" : "1/2-1/2",
        })),
        ...byes.map((white) => ({ white, result: "bye" })),
        ...halfByes.map((white) => ({ white, result: "half-bye" })),
      ].map((game) => ({ round: index + 1, ...game })),
    ),
  };
}

async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function standingsOf(event: SavedGames): Promise<Standing[]> {
  const { run } = await import("../npm/built");
  const reply = await run(
    { command: "swiss rank", rules: "fide-2024", tiebreaks: "BH/C1,BH" },
    event,
  );
  if ("error" in reply) throw new Error(reply.error.message);
  return reply.answer.standings;
}

const first = await seconds(() => standingsOf(savedGames(makeEvent(20, 5))));
console.log(`Node ${process.version}: importing and a first answer take ${milliseconds(first)}.`);

heading("Event", "topboard", "tiebreak", "Times as fast");
for (const { players, rounds, runs } of sizes) {
  const event = makeEvent(players, rounds);
  const [saved, paired] = [savedGames(event), peerRounds(event)];
  deepStrictEqual(
    new Map((await standingsOf(saved)).map(({ number, values }) => [number, values[1]])),
    new Map(peerRanking(paired).map(({ playerId, scores }) => [playerId, scores[2]])),
  );
  // They take turns, so that a slow spell of the machine falls on both. The best time counts.
  let [ours, theirs] = [Infinity, Infinity];
  for (let turn = 0; turn < runs; turn++) {
    ours = Math.min(ours, await seconds(() => standingsOf(saved)));
    theirs = Math.min(theirs, await seconds(() => peerRanking(paired)));
  }
  row(
    `${players.toLocaleString("en")} players × ${rounds} rounds`,
    milliseconds(ours),
    milliseconds(theirs),
    (theirs / ours).toFixed(2),
  );
}
