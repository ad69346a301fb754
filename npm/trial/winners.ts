// A stranger's use of the package, for scripts/check-npm.
import { run, type Input } from "topboard";

async function winnerOf(input: Input): Promise<string> {
  const reply = await run({ command: "swiss rank" }, input);
  if ("error" in reply) throw new Error(reply.error.message);
  // @ts-expect-error Only bridge has pairs. Were the types not found, this would pass as `any`.
  if (reply.answer.pairs) throw new Error("A Swiss event has pairs.");
  return reply.answer.standings[0]?.name ?? "nobody";
}

export async function winners(bytes: Uint8Array | string): Promise<string> {
  const ofFile = await winnerOf([{ name: "club-swiss.trf", bytes }]);
  const ofObject = await winnerOf({
    players: [
      { id: 1, name: "Ben" },
      { id: 2, name: "Zoë" },
    ],
    games: [{ round: 1, white: 1, black: 2, result: "0-1" }],
  });
  return `${ofFile} and ${ofObject}`;
}
