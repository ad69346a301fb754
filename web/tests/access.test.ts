import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { accessFaults, axeScript, openFolds } from "./support/access";
import { click, desktop, fill, phone, select, settled } from "./support/browser";
import { pageTest } from "./support/pageTest";
import { pageFile } from "./support/paths";

/** Goes through every view in a busy state, and stops to have each inspected. */
async function tour(page: Page, inspect: (state: string) => Promise<void>) {
  await select(page, "Preset", "With a rival");
  await click(page, "Rival's round 1 options");
  await openFolds(page);
  await inspect("Buchholz");
  await click(page, "Matchpoints", "link");
  await select(page, "Preset", "Congress");
  await fill(page, "Matchpoints earned", "59");
  await click(page, "Add to my log");
  await openFolds(page);
  await inspect("matchpoints");
  await fill(page, "Boards scored", "many");
  await inspect("an error");

  await click(page, "Open results", "link");
  await inspect("opening");
  await page.getByRole("button", { name: /During the last round/ }).click();
  await click(page, "Crosstable", "radio");
  await openFolds(page);
  await select(page, "Rule set", "us-chess");
  await inspect("a crosstable");
  await click(page, "Name or download");
  await inspect("naming an event");
  await click(page, "Close");
  await click(page, "Outlook", "radio");
  await select(page, "Player", "4");
  await inspect("the outlook");
  await page.locator(".leaders button").first().click();
  await settled(page);
  await inspect("a player's working");
  await click(page, "Close");

  await click(page, "Close these results");
  await page.getByRole("button", { name: /A club pairs evening/ }).click();
  await page.locator("[data-table=standings]").first().waitFor();
  await settled(page);
  await inspect("bridge standings");
  await page.locator("[data-table=standings] button").first().click();
  await page.locator("[data-table=scorecard] button").first().click();
  await settled(page);
  await inspect("a scorecard");
  await click(page, "Close");

  await click(page, "Close these results");
  await page.getByRole("button", { name: /A published crosstable/ }).click();
  for (const sheet of ["How this was read", "Edit the text"]) {
    await click(page, sheet);
    await inspect(sheet);
    await click(page, "Close");
  }

  await click(page, "Close these results");
  await click(page, "Swiss or round robin");
  await fill(page, "Names, one on each line", "Ada\nBen\nCy");
  for (const button of ["Add 3 players", "Ada", "Ben", "1–0"]) await click(page, button);
  await openFolds(page);
  await inspect("entering a Swiss");

  await click(page, "History", "link");
  await click(page, "See an example");
  await page.locator(".chart circle").first().waitFor();
  await inspect("the history");
  await fill(page, "Percentage", "55");
  await fill(page, "Boards", "24");
  await click(page, "Save to the log");
  await page.getByText("1 session in the log").click();
  await click(page, /^Edit /);
  await inspect("editing the log");
}

const screens = [
  { name: "a phone, light", viewport: phone, colorScheme: "light" },
  { name: "a desktop, dark", viewport: desktop, colorScheme: "dark" },
] as const;

for (const { name, ...screen } of screens)
  pageTest(
    `on ${name}: axe finds nothing, and nothing scrolls sideways`,
    { at: "", before: axeScript, ...screen },
    async (page) => {
      const found: string[] = [];
      await tour(page, async (state) => {
        const faults = await accessFaults(page);
        found.push(...faults.map((fault) => `${state}: ${fault}`));
      });
      assert.deepEqual(found, []);
    },
  );

pageTest(
  "the keyboard alone reaches a player's working and comes back",
  { at: "", viewport: phone },
  async (page) => {
    const activate = async (text: RegExp) => {
      for (let presses = 0; presses < 30; presses++) {
        await page.keyboard.press("Tab");
        const focused = await page.evaluate(
          () => document.activeElement?.closest("a, button")?.textContent,
        );
        if (!text.test(focused ?? "")) continue;
        await page.keyboard.press("Enter");
        return settled(page);
      }
      assert.fail(`Tab never reached ${text.source}`);
    };
    await activate(/Open results/);
    await activate(/A club Swiss/);
    const leader = await page.locator("[data-table=standings] button").first().innerText();
    await activate(new RegExp(leader));
    assert.equal(await page.locator("dialog h2").innerText(), leader);
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(":focus").innerText(), leader);
  },
);

pageTest(
  "on a phone the answer stays in view while the form scrolls",
  { at: "", viewport: phone },
  async (page) => {
    await page.getByText("Scoring and rounds").click();
    const box = await page.locator(".headline").boundingBox();
    assert.ok(await page.evaluate(() => scrollY > 300));
    assert.ok(box && box.y >= 0 && box.y < 20);
  },
);

test("the page is at most 4 MB", () => {
  assert.ok(statSync(pageFile).size <= 4_000_000);
});
