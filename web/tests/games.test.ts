// Games other than chess, on a phone: entry, an opened list, and the calculator.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { accessFaults, axeScript, openFolds } from "./support/access";
import {
  click,
  fill,
  pasteResults,
  phone,
  reload,
  select,
  settled,
  tap,
  type,
} from "./support/browser";
import { pageTest } from "./support/pageTest";
import { columnShown, enteredGames, standings } from "./support/results";

const onAPhone = { at: "#results", viewport: phone, before: axeScript };

async function start(page: Page, game: string) {
  await tap(page, "Games night", game);
  await fill(page, "Names, one on each line", "Ada\nBen\nCy\nDee\nEve");
  await click(page, "Add 5 players");
}

async function assertSuitsCardPlayers(page: Page) {
  await openFolds(page);
  const shown = await page.locator("#app").evaluate((app) => app.textContent);
  assert.doesNotMatch(shown, /White|Black|FIDE|Buchholz/);
  assert.deepEqual(await accessFaults(page), []);
}

pageTest("a card night is entered with one tap for each score", onAPhone, async (page) => {
  await start(page, "Magic");
  await tap(page, "Ada", "Ben", "2–1", "Cy", "Dee", "1–1", "Eve has the bye", "Next round");
  await tap(page, "Ada", "Eve", "2–0", "Ben", "Cy", "2–0", "Dee has the bye", "Next round");
  await tap(page, "Ada", "Dee", "0–0–3", "Eve", "Ben", "2–1");
  await assertSuitsCardPlayers(page);
  await reload(page);
  await click(page, "Standings", "radio");
  // Ada met Ben on 3 of 9 points, Eve on 6 and Dee on 5, whose mean is 14 of 27.
  assert.match((await columnShown(page, "OMW")).Ada ?? "", /^51\.85/);
  await click(page, "Ada");
  await assertSuitsCardPlayers(page);
});

pageTest("scores are typed, and Go takes handicaps and start scores", onAPhone, async (page) => {
  await start(page, "Scrabble");
  await tap(page, "Ada", "Ben");
  await type(page, "Score of Ada", "412-388");
  await tap(page, "Cy", "Dee");
  await type(page, "Score of Cy", "35o-401");
  assert.deepEqual(await enteredGames(page), ["Ada 412–388 Ben", "Cy Still playing Dee"]);
  await click(page, "Standings", "radio");
  assert.match((await columnShown(page, "SPR")).Ada ?? "", /^\+?24$/);

  await click(page, "Close these results");
  await start(page, "Go");
  await tap(page, "Ada", "Ben", "White won");
  await select(page, "Handicap", "2");
  await openFolds(page);
  await fill(page, "Ben", "27");
  await click(page, "Standings", "radio");
  // Ada gave two stones to an opponent who stays on 27.
  assert.equal((await columnShown(page, "SOS")).Ada, "29");
});

pageTest("chess is entered as matches of two games", onAPhone, async (page) => {
  await click(page, "Swiss or round robin");
  await select(page, "In a round, the same two play", "2");
  await fill(page, "Names, one on each line", "Ada\nBen\nCy");
  // Alone, 1-1 could be one drawn game.
  await tap(page, "Add 3 players", "Ada", "Ben", "1–1", "Cy has the bye");
  await reload(page);
  await click(page, "Standings", "radio");
  assert.deepEqual(await columnShown(page, "Pts"), { Cy: "2", Ada: "1", Ben: "1" });
});

pageTest("a list of scores asks for its game, and keeps its settings", onAPhone, async (page) => {
  await pasteResults(page, "Round,Player 1,Player 2,Result\n1,Ada,Ben,2-1\n1,Cy,Dee,0-2");
  await click(page, "Magic");
  await openFolds(page);
  await select(page, "Floor", "1/4");
  await reload(page);
  assert.match((await columnShown(page, "OMW")).Ada ?? "", /^25\.00/);

  await click(page, "How this was read");
  await assertSuitsCardPlayers(page);
  await click(page, "Show the standings");

  await click(page, "Crosstable", "radio");
  await standings(page).locator("tr", { hasText: "Ada" }).locator("button.game").click();
  await assertSuitsCardPlayers(page);
  await fill(page, "Games of Ada", "1-2");
  await page.keyboard.press("Enter");
  await click(page, "Standings", "radio");
  assert.match((await columnShown(page, "OMW")).Ada ?? "", /^100\.00/);
});

pageTest("opponents' records give a percentage", { ...onAPhone, at: "" }, async (page) => {
  await click(page, "For card games", "link");
  await type(page, "Round 1 opponent: won", "0-3 2 - 1 1-0-2");
  const figure = page.locator(".headline .figure");
  assert.match(await figure.innerText(), /^51\.85/);
  await click(page, "Add a rival");
  await type(page, "Rival's round 1 opponent: won", "3-0 2-1 2-1");
  assert.match(await page.locator(".headline").innerText(), /rival is ahead/i);
  await assertSuitsCardPlayers(page);

  const link = page.url();
  await page.evaluate(() => sessionStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await settled(page);
  assert.match(await figure.innerText(), /^51\.85/);
});
