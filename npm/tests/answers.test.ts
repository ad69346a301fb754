// Real answers, and the requests that gave them, must fit the types in npm/src/types.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import type { AnswerTo, InputFile, Reply, Request, SavedEvent } from "topboard";
import { example, realFile } from "../../web/tests/support/paths";
import { run } from "../built";
import { misfits, requestTypes } from "./support/schema";

type Given = InputFile | SavedEvent;

const fileAt = (path: string): InputFile => ({ name: basename(path), bytes: readFileSync(path) });
const examples = (...names: string[]) => names.map((name) => fileAt(example(name)));

function filesIn(folder: string): InputFile[] {
  const paths = readdirSync(folder).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile()).map(fileAt);
}

function answerType(request: Request, answer: object): string {
  if ("teams_by" in request) return "SchoolTeamsAnswer";
  if (request.command === "swiss rank" && "board" in request) return "BoardPrizeAnswer";
  if (request.command === "swiss calc" && "buchholz" in answer && answer.buchholz === null)
    return "RecordsCalcAnswer";
  if (request.command === "")
    return "game" in answer && answer.game === "swiss" ? "SwissRankAnswer" : "BridgeRankAnswer";
  return requestTypes.get(request.command)?.name.replace("Request", "Answer") ?? "";
}

/** Asks questions, and gathers all that does not fit, so that one run lists every change. */
class Survey {
  readonly answered = new Set<string>();
  private readonly changes = new Map<string, string>();
  lastRefusal = "";

  /** Gives nothing for a refusal, which is held to its own type. */
  async ask<R extends Request>(request: R, ...given: Given[]): Promise<AnswerTo<R> | undefined> {
    const reply = (await run<Request>(request, given)) as Reply<AnswerTo<R>>;
    const source = `${JSON.stringify(request)} on ${given.map(({ name }) => name).join(", ")}`;
    const fits = (type: string, value: unknown) => {
      const found = misfits(type, value);
      for (const [change, seen] of found) this.changes.set(change, `${seen}\n    from ${source}`);
      return found.size === 0;
    };
    fits(requestTypes.get(request.command)?.name ?? "", request);
    for (const input of given) if (!("bytes" in input)) fits("SavedEvent", input);
    if ("error" in reply) {
      fits("Refusal", reply);
      this.lastRefusal = `${source} is refused: ${reply.error.message}`;
      return undefined;
    }
    const type = answerType(request, reply.answer);
    if (fits(type, reply.answer)) fits("AnyResult", reply);
    this.answered.add(type);
    return reply.answer;
  }

  async expect<R extends Request>(request: R, ...given: Given[]): Promise<AnswerTo<R>> {
    return (await this.ask(request, ...given)) ?? assert.fail(this.lastRefusal);
  }

  conclude() {
    const lines = [...this.changes].map(([change, seen]) => `- ${change}\n    at ${seen}`);
    if (lines.length > 0) assert.fail(`In npm/src/types:\n${lines.join("\n")}`);
  }
}

/** The answers whose keys depend most on what a file holds. */
async function askMain(survey: Survey, file: Given) {
  const ranked = await survey.ask({ command: "" }, file);
  if (ranked?.game === "swiss") {
    await survey.ask({ command: "swiss explain", who: ranked.standings[1]?.number ?? 1 }, file);
    if (ranked.has_published) await survey.ask({ command: "swiss check" }, file);
  } else if (ranked) {
    await survey.ask({ command: "bridge explain", who: ranked.pairs[0]?.id ?? 1 }, file);
    if (ranked.has_published) await survey.ask({ command: "bridge check" }, file);
  }
  return ranked;
}

async function askAll(survey: Survey, file: Given) {
  const ranked = await askMain(survey, file);
  await survey.ask({ command: "read" }, file);
  await survey.ask({ command: "save" }, file);
  if (!("bytes" in file)) assert.ok(ranked, survey.lastRefusal);
  if (ranked?.game === "bridge") {
    await survey.ask({ command: "bridge travellers" }, file);
    await survey.ask({ command: "bridge history", player: ranked.pairs[0]?.names[0] }, file);
    await survey.ask({ command: "bridge ladder" }, file);
  }
  if (ranked?.game !== "swiss") return;

  const [who = 1, rival = 2] = ranked.standings.map(({ number }) => number);
  const prize_list = "Prize,Amount,For\nFirst,100,\nCup,,\nJunior,20,rating<100";
  await survey.ask({ command: "swiss rank", crosstable: true }, file);
  await survey.ask({ command: "swiss explain", who, rival }, file);
  await survey.ask({ command: "swiss prizes", prize_list, who }, file);
  if (ranked.pending.length > 0)
    await survey.ask({ command: "swiss outlook", who, samples: 100 }, file);
  const [teams_by] = ranked.detail_names;
  if (teams_by) await survey.ask({ command: "swiss rank", teams_by, best: 2 }, file);
  if (ranked.team_event?.line_ups) {
    await survey.ask({ command: "swiss rank", players: true }, file);
    await survey.ask({ command: "swiss rank", board: 1, least_games: 2 }, file);
  }
}

const four = ["Ada", "Ben", "Cy", "Di"].map((name, index) => ({ id: index + 1, name }));

/** A round with this result in both games, and a round that is pending. */
function twoRounds(result: string) {
  return [
    { round: 1, white: 1, black: 2, result },
    { round: 1, white: 3, black: 4, result },
    { round: 2, white: 1, black: 3, result: null },
    { round: 2, white: 2, black: 4, result: null },
  ];
}

const entered: SavedEvent[] = [
  { players: four, games: twoRounds("1.5-0.5"), match_games: 2 },
  {
    teams: four,
    players: four.map(({ id, name }) => ({ id, name: `${name}'s captain`, team: id })),
    matches: twoRounds("1-0").map(({ round, white: home, black: away, result }) => ({
      round,
      home,
      away,
      boards: [{ home, away, result }],
    })),
  },
  {
    players: [
      { id: 1, name: "Ada", club: "Alder", fide_id: 12345 },
      { id: 2, name: "Ben", rating: 1500 },
      { id: 3, name: "Cy" },
    ],
    games: [
      { round: 1, white: 1, black: 2, result: "1-0" },
      { round: 1, white: 3, result: "bye" },
      { round: 2, white: 3, black: 1, result: null },
      { round: 2, white: 2, result: "bye" },
    ],
    changes: { correct: ["1:1-2=draw"] },
  },
  {
    pairs: [{ id: 1, names: ["Ann Ash", "Bob Bay"] }],
    results: [
      { board: 1, ns: 1, ew: 2, contract: "4S", by: "N", tricks: 10 },
      { board: 1, ns: 3, ew: 4, score: -50 },
      { board: 1, ns: 5, ew: 6, score: "Av+/Av-" },
    ],
    changes: { ruling: ["1:3=170", "5=penalty 25%"] },
  },
];

async function askCalculators(survey: Survey) {
  const { presets, games } = await survey.expect({ command: "swiss tiebreaks" });
  for (const { name } of presets) await survey.expect({ command: "swiss calc", preset: name });
  await survey.ask({ command: "swiss calc", entries: [2, 3], rival: [1, "bye"], rival_score: 1 });
  for (const { name, calculator } of games) {
    const entries = calculator?.example;
    if (entries)
      await survey.expect({ command: "swiss calc", rules: name, entries, rival: entries });
  }
  for (const { name } of (await survey.expect({ command: "bridge tables" })).presets)
    await survey.expect({ command: "bridge calc", preset: name });
  const session = { command: "bridge calc", boards: 20, top: 9, earned: 120 } as const;
  await survey.expect(session);
  await survey.expect({ ...session, av_plus: 1, penalty: "25%", formats: ["csv", "html"] });
}

async function askWithFlags(survey: Survey) {
  const school = examples("school-open.csv");
  await survey.expect({ command: "swiss rank", teams_by: "club", best: 2 }, ...school);
  await survey.expect({ command: "swiss rank", only: "sex=w", format: "text" }, ...school);
  await survey.expect({ command: "swiss prizes" }, ...school, ...examples("prizes.csv"));
  await survey.expect({ command: "swiss outlook", samples: 100 }, ...examples("last-round.trf"));
  await survey.expect({ command: "read", columns: "round,white" }, ...examples("games.csv"));

  const pairs = examples("club-pairs.xml");
  const [first] = (await survey.expect({ command: "bridge rank", method: "butler" }, ...pairs))
    .pairs;
  const explain = { command: "bridge explain", who: first?.id ?? "", assume: ["1=Av+"] } as const;
  await survey.expect(explain, ...pairs);
  await survey.expect({ ...explain, method: "cross-imps" }, ...pairs);
  const sessions = [50, -50].map((score) => ({
    name: `${score}.csv`,
    bytes: `Board,NS,EW,Score\n1,1,2,${score}\n1,3,4,110`,
  }));
  await survey.expect({ command: "bridge rank" }, ...sessions);
  await survey.expect({ command: "bridge explain", who: 1 }, ...sessions);

  const weeks = examples("week-1.txt", "week-2.txt", "week-3.txt");
  await survey.expect({ command: "bridge ladder", best: 2 }, ...weeks);
  await survey.expect({ command: "bridge history" }, ...examples("log.csv"));
  await survey.expect({ command: "bridge history", player: first?.names[0] }, ...pairs);
}

test("every command's answers on the examples fit the types", async () => {
  const survey = new Survey();
  for (const file of [...filesIn(example("")), ...entered]) await askAll(survey, file);
  for (const { name, numbers } of (await survey.expect({ command: "swiss tiebreaks" })).games) {
    const games = twoRounds(name === "go" ? "1-0" : numbers === "scores" ? "40-24" : "2-0");
    await askAll(survey, { players: four, games, settings: { rules: name } });
  }
  await askCalculators(survey);
  await askWithFlags(survey);
  survey.conclude();
  for (const [command, { name }] of requestTypes)
    assert.ok(
      command === "" || survey.answered.has(name.replace("Request", "Answer")),
      `"${command}" was never answered: ask it in this test`,
    );
  for (const type of ["RecordsCalcAnswer", "SchoolTeamsAnswer", "BoardPrizeAnswer"])
    assert.ok(survey.answered.has(type), `no ${type} was given`);
});

test("refusals fit the types", async () => {
  const survey = new Survey();
  const bad = {
    name: "bad.csv",
    bytes: "Round,White,Black,Result\n1,Ada,Ben,1-0\n1,Cy,Di,0-1\n2,Ada,Cy,1-0\n2,Ben,Di,what",
  };
  assert.equal(await survey.ask({ command: "swiss rank" }, bad), undefined);
  assert.equal(await survey.ask({ command: "swiss rank" }), undefined);
  assert.equal(
    await survey.ask({ command: "swiss rank" }, ...examples("club-pairs.xml")),
    undefined,
  );
  assert.equal(await survey.ask({ command: "swiss calc", rules: "none" }), undefined);
  survey.conclude();
});

test("a key that the types lack is named, with its place", async () => {
  const answer = await new Survey().expect({ command: "swiss rank" }, ...examples("games.csv"));
  const standings = answer.standings.map((row) => ({ ...row, luck: 1 }));
  assert.deepEqual(
    [...misfits("SwissRankAnswer", { ...answer, standings }).keys()],
    ['add the key "luck" to Standing'],
  );
});

const realFolders = ["swiss/data", "swiss/games", "bridge/data", "bridge/recaps", "inputs"];

// Every command on every real file takes too long for each run of the tests.
const mostBytes = 20_000;
async function askOfReal(survey: Survey, file: InputFile) {
  if (process.env.TOPBOARD_ASK_ALL) await askAll(survey, file);
  else if (Buffer.byteLength(file.bytes) <= mostBytes) await askMain(survey, file);
}

test("the answers on real files fit the types", { skip: !realFile("") }, async () => {
  const survey = new Survey();
  for (const folder of realFolders)
    for (const file of filesIn(realFile(folder) ?? folder)) await askOfReal(survey, file);
  survey.conclude();
  assert.ok(survey.answered.has("SwissCheckAnswer") && survey.answered.has("BridgeCheckAnswer"));
});
