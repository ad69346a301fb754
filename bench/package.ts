// The npm package beside `tiebreak` in one Node process, on BH/C1,BH under fide-2024. Each starts
// from its own kind of object and ends with the standings as objects.
import { deepStrictEqual } from "node:assert";
import { statSync } from "node:fs";
import type { Reply, SavedGames } from "topboard";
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
          result: score === undefined ? null : `${score}-${1 - score}`,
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

const rules = { rules: "fide-2024", tiebreaks: "BH/C1,BH" };

function answerOf<Answer>(reply: Reply<Answer>): Answer {
  if ("error" in reply) throw new Error(reply.error.message);
  return reply.answer;
}

/** They take turns, so that a slow spell of the machine falls on both. The best times count. */
async function compare(
  work: string,
  runs: number,
  ours: () => Promise<number>,
  theirs: typeof ours,
) {
  let [ourBest, theirBest] = [Infinity, Infinity];
  for (let turn = 0; turn < runs; turn++) {
    ourBest = Math.min(ourBest, await ours());
    theirBest = Math.min(theirBest, await theirs());
  }
  const shown = (time: number) => `${Number((time * 1000).toPrecision(2))} ms`;
  row(work, shown(ourBest), shown(theirBest), String(Number((theirBest / ourBest).toPrecision(2))));
}

const start = performance.now();
const { run, packageFolder } = await import("../npm/built");
answerOf(await run({ command: "swiss rank" }, savedGames(makeEvent(20, 5))));
const first = milliseconds((performance.now() - start) / 1000);
const megabytes = (statSync(new URL("index.js", packageFolder)).size / 1e6).toFixed(1);
console.log(
  `The module is ${megabytes} MB. In Node ${process.version} its first answer takes ${first}.`,
);

heading("Work", "topboard", "tiebreak", "Times as fast");
for (const { players, rounds, runs } of sizes) {
  const event = makeEvent(players, rounds);
  const [saved, paired] = [savedGames(event), peerRounds(event)];
  const rank = async () => answerOf(await run({ command: "swiss rank", ...rules }, saved));
  deepStrictEqual(
    new Map((await rank()).standings.map(({ number, values }) => [number, values[1]])),
    new Map(peerRanking(paired).map(({ playerId, scores }) => [playerId, scores[2]])),
  );
  await compare(
    `One ranking, ${players.toLocaleString("en")} players × ${rounds} rounds`,
    runs,
    () => seconds(rank),
    () => seconds(() => peerRanking(paired)),
  );
}

// The peer has no outlook, so a program would call it once for each outcome.
const samples = 20_000;
const [live, finished] = [savedGames(makeEvent(108, 9, true)), peerRounds(makeEvent(108, 9))];
const outlook = async () =>
  answerOf(await run({ command: "swiss outlook", ...rules, samples }, live));
await compare(
  "One outcome of an outlook, 108 players × 9 rounds",
  10,
  async () => (await seconds(outlook)) / samples,
  () => seconds(() => peerRanking(finished)),
);
