import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Input, Reply } from "topboard";
import { commandFile, example } from "../../web/tests/support/paths";
import { run } from "../built";

function answerOf<Answer>(reply: Reply<Answer>): Answer {
  return "error" in reply ? assert.fail(reply.error.message) : reply.answer;
}

async function namesIn(input: Input): Promise<string[]> {
  return answerOf(await run({ command: "swiss rank" }, input)).standings.map(({ name }) => name);
}

const text = "Round,White,Black,Result\n1,Ben,Zoë,0-1\n";

test("the answer is the command's", async () => {
  const name = example("club-swiss.trf");
  const printed = execFileSync(commandFile, ["swiss", "rank", name, "--format=json"]);
  const reply = await run({ command: "swiss rank" }, [{ name, bytes: readFileSync(name) }]);
  assert.deepEqual(answerOf(reply), JSON.parse(printed.toString()));
});

test("a file may be text, an ArrayBuffer, or a part of a larger buffer", async () => {
  const part = new TextEncoder().encode(`<<${text}>>`).subarray(2, -2);
  for (const bytes of [text, part, part.slice().buffer, Buffer.from(text, "latin1")])
    assert.deepEqual(await namesIn({ name: "games.csv", bytes }), ["Zoë", "Ben"]);
});

test("players and games may be an object, and its ids and settings count", async () => {
  const reply = await run(
    { command: "swiss rank" },
    {
      players: [
        { id: 7, name: "Ben" },
        { id: "z", name: "Zoë 🎲" },
      ],
      games: [{ round: 1, white: 7, black: "z", result: "0-1" }],
      settings: { scoring: "3,1,0" },
    },
  );
  assert.deepEqual(
    answerOf(reply).standings.map(({ id, name, points }) => [id, name, points]),
    [
      ["z", "Zoë 🎲", 3],
      ["7", "Ben", 0],
    ],
  );
});

test("a site's own rows serve as they are, in the types as in the library", async () => {
  interface Member {
    id: number;
    name: string;
    rating: number | null;
    joined: Date;
  }
  const players: Member[] = ["Ada", "Ben", "Cy"].map((name, id) => ({
    id,
    name,
    rating: null,
    joined: new Date(0),
  }));
  const games = [
    { round: 1, white: 1, black: 0, result: "1-0" },
    { round: 1, white: 2, black: null, result: "half-bye" },
  ];
  assert.deepEqual(await namesIn({ players, games }), ["Ben", "Cy", "Ada"]);
});

test("input of the wrong type is rejected with what to pass", async () => {
  for (const input of ["games.csv", [new Blob([text])], { name: "games.csv" }, null])
    await assert.rejects(namesIn(input as Input), /input 1 is neither \{ name, bytes \}/);
  const unawaited = { name: "games.csv", bytes: Promise.resolve(text) };
  await assert.rejects(namesIn(unawaited as unknown as Input), /games.csv must be .* not Promise/);
});

test("a misspelt key is refused, by the types as by the library", async () => {
  // @ts-expect-error The key is `tiebreaks`.
  const reply = await run({ command: "swiss rank", tiebreak: "BH" }, { name: "a", bytes: text });
  assert.equal("error" in reply && reply.error.field, "tiebreak");
});

test("a request that throws does not harm those that wait behind it", async () => {
  const live = { name: "live.trf", bytes: readFileSync(example("last-round.trf")) };
  const onProgress = () => assert.fail("enough");
  const ended = run({ command: "swiss outlook" }, live, { onProgress });
  const next = namesIn({ name: "games.csv", bytes: text });
  await assert.rejects(ended, /enough/);
  assert.deepEqual(await next, ["Zoë", "Ben"]);
});
