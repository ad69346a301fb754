import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { choose, click, fill, settled } from "./support/browser";
import { answerOf, assertShows, command, downloaded, pageTest } from "./support/pageTest";
import { example } from "./support/paths";

const log = example("log.csv");
const barometer = "#matchpoints?v=1&boards=16&top=10&earned=84";

function stored(page: Page): Promise<string | null> {
  return page.evaluate(() => localStorage.getItem("topboard.log"));
}

async function addResult(page: Page): Promise<string> {
  await click(page, "Add to my log");
  await fill(page, "Date", "2026-03-04");
  await fill(page, "Partner", 'Lee, "Ann"');
  await click(page, "Save to the log");
  return page.locator(".session-form .notice").innerText();
}

pageTest("a calculator's result is logged once, in version 1", { at: barometer }, async (page) => {
  assert.match(await addResult(page), /Added 1 session/);
  await click(page, "Save to the log");
  await page.getByText("in your log already").waitFor();
  assert.deepEqual(JSON.parse((await stored(page)) ?? ""), {
    version: 1,
    sessions: [{ date: "2026-03-04", boards: 16, percent: 52.5, partner: 'Lee, "Ann"' }],
  });
  await click(page, "History", "link");
  assert.equal(await page.locator(".chart circle").count(), 1);
  await page.getByText("1 session in the log").click();
  await click(page, /Remove 2026-03-04/);
  assert.equal(await page.locator(".chart circle").count(), 0);
  await click(page, "Undo");
  await page.locator(".chart circle").waitFor();
});

pageTest("a log is imported, charted and exported", { at: "#history" }, async (page) => {
  const expected = answerOf("bridge", "history", log) as {
    percent: number;
    sessions: unknown[];
  };
  for (const outcome of [`Added ${expected.sessions.length} sessions`, "in your log already"]) {
    await page.locator("input[type=file]").first().setInputFiles(log);
    await page.getByText(outcome).waitFor();
  }
  await page.reload();
  await settled(page);
  assert.equal(await page.locator(".chart circle").count(), expected.sessions.length);
  assertShows(await page.locator(".sentence.strong").innerText(), expected.percent);
  assert.equal(
    await downloaded(page, "Export CSV"),
    command("bridge", "history", log, "--format", "csv"),
  );
});

pageTest("a player is followed through result files", { at: "#history" }, async (page) => {
  const club = example("club-pairs.xml");
  const { pairs } = answerOf("bridge", "rank", club) as {
    pairs: { names: string[]; percent: number }[];
  };
  await choose(page, club);
  assert.equal(await page.getByLabel("Player to follow").getAttribute("aria-invalid"), "true");
  await fill(page, "Player to follow", pairs[0]?.names[0] ?? "");
  assertShows(await page.locator(".sentence.strong").innerText(), pairs[0]?.percent);
  await page.locator("[data-table=role]").waitFor();
});

const unreadable = {
  "cut short": ['{"version":1,"sessions":[{"da', /cannot be read/],
  "of the wrong shape": ['{"version":1,"sessions":[{"boards":"many"}]}', /cannot be read/],
  "of a newer version": ['{"version":2,"sessions":[]}', /newer topboard/],
} as const;

for (const [kind, [text, message]] of Object.entries(unreadable)) {
  const before = `if (location.hash) localStorage.setItem("topboard.log", ${JSON.stringify(text)})`;
  pageTest(
    `a stored log ${kind} is reported and left alone`,
    { at: barometer, before },
    async (page) => {
      assert.match(await addResult(page), message);
      await click(page, "History", "link");
      assert.equal(await downloaded(page, "Save a copy of what is stored"), text);
      assert.equal(await stored(page), text);
    },
  );
}

const refusing = {
  full: 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }',
  blocked:
    'for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })',
};

for (const [kind, before] of Object.entries(refusing))
  pageTest(
    `storage that is ${kind} is reported, and the calculator still works`,
    { at: barometer, before },
    async (page) => {
      await fill(page, "Matchpoints earned", "80");
      assert.equal(await page.locator(".headline .figure").innerText(), "50.00 %");
      assert.match(await addResult(page), /would not store|does not let/);
    },
  );
