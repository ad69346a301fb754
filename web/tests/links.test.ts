import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { choose, click, fill, reload, select, settled } from "./support/browser";
import { pageTest } from "./support/pageTest";
import { example } from "./support/paths";

function formOf(page: Page): Promise<string[]> {
  return page
    .locator(".question")
    .locator("input, select")
    .evaluateAll((fields: HTMLInputElement[]) =>
      fields.map(({ value, checked }) => `${value} ${String(checked)}`),
    );
}

pageTest("a link reproduces a calculator, faults and all", { at: "" }, async (page) => {
  await select(page, "Preset", "9-round open");
  await click(page, "Add a rival");
  await fill(page, "Rival's round 2 opponent's score", "4&#½");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settled(other);
  assert.match(page.url(), /#buchholz\?v=1&/);
  assert.deepEqual(await formOf(other), await formOf(page));
});

pageTest("a reload loses nothing in any view", { at: "" }, async (page) => {
  await fill(page, "Your final score", "2½");
  await click(page, "Matchpoints", "link");
  await fill(page, "Boards scored", "25");
  await click(page, "Open results", "link");
  await choose(page, example("club-swiss.trf"));
  await select(page, "Rule set", "plain");
  await reload(page);
  assert.equal(await page.getByLabel("Rule set").inputValue(), "plain");
  await page.goBack();
  await reload(page);
  assert.equal(await page.getByLabel("Boards scored").inputValue(), "25");
  await click(page, "Tie-breaks", "link");
  assert.equal(await page.getByLabel("Your final score").inputValue(), "2½");
});

pageTest(
  "a link of another version is not guessed at",
  { at: "#buchholz?v=2&score=9" },
  async (page) => {
    await page.getByText("another version of topboard").waitFor();
    assert.notEqual(await page.getByLabel("Your final score").inputValue(), "9");
    assert.match(page.url(), /v=2&score=9$/);
  },
);

pageTest(
  "Back never brings an older form over a newer one",
  { at: "#buchholz?v=1" },
  async (page) => {
    await fill(page, "Your final score", "1");
    await click(page, "Matchpoints", "link");
    await click(page, "Tie-breaks", "link");
    await fill(page, "Your final score", "4");
    await page.goBack();
    await page.goBack();
    assert.equal(await page.getByLabel("Your final score").inputValue(), "4");
    assert.match(page.url(), /score=4/);
  },
);

pageTest(
  "a link's figures outlast another tab and a reload, and another link can be undone",
  { at: "#matchpoints?v=1&boards=16&top=10&earned=84" },
  async (page) => {
    const earned = page.getByLabel("Matchpoints earned");
    await click(page, "History", "link");
    await reload(page);
    await click(page, "Matchpoints", "link");
    assert.equal(await earned.inputValue(), "84");
    await page.goto(page.url().replace("84", "90"));
    await settled(page);
    assert.equal(await earned.inputValue(), "90");
    await click(page, "Undo");
    assert.equal(await earned.inputValue(), "84");
  },
);
