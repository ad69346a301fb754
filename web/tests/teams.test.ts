// Chess in teams, on a phone: entering matches, and an opened file.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { BoardPrizeAnswer, SwissRankAnswer } from "topboard";
import { accessFaults, axeScript, openFolds } from "./support/access";
import { cellsOf, click, fill, phone, reload, select, settled, tap } from "./support/browser";
import { answerOf, pageTest } from "./support/pageTest";
import { example } from "./support/paths";
import { columnShown, enteredGames, namesShown, standings } from "./support/results";

const onAPhone = { at: "#results", viewport: phone, before: axeScript };

async function giveBoard(page: Page, board: number, result: string) {
  const pad = page.getByRole("group", { name: `Result of board ${board}` });
  await pad.getByRole("button", { name: result }).click();
  await settled(page);
}

pageTest("matches are entered by their scores or by their boards", onAPhone, async (page) => {
  await click(page, "Chess teams");
  await select(page, "Boards in a match", "2");
  await fill(page, "Teams, one on each line", "Alder\nBirch 1911\nCedar\nDale");
  await tap(page, "Add 4 teams", "Alder", "Birch 1911", "1–1", "Cedar", "Dale", "Boards");
  await openFolds(page);
  await fill(page, "Add to Dale, in board order", "Ann\nBob");
  await click(page, "Add 2 players");
  await giveBoard(page, 1, "0–1");
  await giveBoard(page, 2, "½–½");
  assert.deepEqual(await accessFaults(page), []);
  await page.goBack();
  await reload(page);
  assert.deepEqual(await enteredGames(page), ["Alder 1–1 Birch 1911", "Cedar ½–1½ Dale"]);

  await click(page, "Standings", "radio");
  assert.deepEqual(await columnShown(page, "MP"), {
    Dale: "2",
    Alder: "1",
    "Birch 1911": "1",
    Cedar: "0",
  });
});

pageTest("a team file is ranked, corrected and given board prizes", onAPhone, async (page) => {
  const file = example("team-swiss.trf");
  const namesBy = (...flags: string[]) => {
    const answer = answerOf("swiss", "rank", file, ...flags) as SwissRankAnswer | BoardPrizeAnswer;
    return answer.standings.map(({ name }) => name);
  };
  await click(page, /A team Swiss/);
  await openFolds(page);
  await click(page, "Game points", "radio");
  assert.deepEqual(await namesShown(page), namesBy("--primary", "gp"));
  assert.deepEqual(await accessFaults(page), []);

  await click(page, "Crosstable", "radio");
  await standings(page).locator("button.game").first().click();
  assert.deepEqual(await accessFaults(page), []);
  await page.getByLabel(/^Board 1:/).selectOption("--");
  await settled(page);
  const changes = page.getByRole("list", { name: "Your changes" });
  assert.match(await changes.innerText(), /board 1/i);
  await click(page, /^Take back/);

  await click(page, "Prizes", "radio");
  await click(page, "Board prizes", "radio");
  await select(page, "Board", "2");
  await select(page, "By", "points");
  await reload(page);
  const rows = await cellsOf(page.locator("[data-table=board_prize]"));
  assert.deepEqual(
    rows.map(([, name]) => name),
    namesBy("--board", "2", "--board-by", "points"),
  );

  await click(page, "Players", "radio");
  assert.equal((await namesShown(page))[0], namesBy("--players")[0]);
});
