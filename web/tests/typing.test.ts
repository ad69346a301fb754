// The Buchholz calculator under ordinary, clumsy typing on a phone.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { click, doubleTap, fill, phone, remarkOn, select, settled, type } from "./support/browser";
import { pageTest } from "./support/pageTest";

const row = (round: number) => `Round ${round} opponent's score`;
const form = (fields: string) => ({ at: `#buchholz?v=1&${fields}`, viewport: phone });
const fiveRounds = form("entries=1;2;3;4;5&score=3");

/** Each row's score, or its kind if it was not played. */
function rows(page: Page): Promise<string> {
  return page
    .locator(".rounds li")
    .evaluateAll((items) =>
      items
        .map((item) => item.querySelector("select")?.value || item.querySelector("input")?.value)
        .join("|"),
    );
}

function headline(page: Page): Promise<string> {
  return page
    .locator(".headline > p:not([role=status])")
    .allInnerTexts()
    .then((parts) => parts.join(" "));
}

pageTest(
  "an example gives way to the first thing typed",
  { at: "", viewport: phone },
  async (page) => {
    await select(page, "Preset", "With a bye");
    assert.match(await headline(page), /Example/);
    await type(page, row(2), "4");
    assert.equal(await rows(page), "|4|||");
    assert.equal(await page.getByLabel("Your final score").inputValue(), "");
  },
);

pageTest("typing in one row never changes another", fiveRounds, async (page) => {
  for (const [text, answer] of [
    ["2,,5", /No answer/],
    ["1,5,", /^13½/],
    ["2 ½", /^14½/],
    ["2 3", /No answer/],
    ["2;3", /No answer/],
    ["3.", /^15/],
  ] as const) {
    await fill(page, row(2), "");
    await type(page, row(2), text);
    assert.equal(await rows(page), `1|${text}|3|4|5`);
    assert.match(await headline(page), answer, text);
  }
});

pageTest(
  "a list that is typed in a row spreads into blank rows",
  form("score=3&tiebreak=BH&rules=fide-2024"),
  async (page) => {
    for (const [text, expected, total] of [
      ["4,5,6,6,7", "4|5|6|6|7", /^28/],
      ["2 3,5 bye 1 half bye 4", "2|3,5|bye|1|half-bye|4", /^16½/],
      ["2 1/2 3 ½ 1 2", "2½|3½|1|2", /^9/],
    ] as const) {
      await click(page, "Paste a list");
      await fill(page, "Your rounds as a list", " ");
      await click(page, "Paste a list");
      await type(page, row(1), text);
      assert.match(await headline(page), total, text);
      await page.getByRole("heading", { name: "Your event" }).click();
      await settled(page);
      assert.equal(await rows(page), expected);
    }
  },
);

pageTest("a doubt stands beside its field and on the headline", fiveRounds, async (page) => {
  const assertDoubt = async (label: string, doubt: RegExp) => {
    assert.match(await remarkOn(page, label), doubt);
    assert.match(await page.locator(".headline.doubtful").innerText(), doubt);
  };
  await fill(page, row(2), "35");
  await assertDoubt(row(2), /35 in round 2/);
  await fill(page, row(2), "2");
  await fill(page, row(5), "");
  await assertDoubt(row(5), /Round 5 is blank/);
  await click(page, "Remove 1 blank round");
  assert.equal(await page.locator(".doubtful, .doubt").count(), 0);

  await click(page, "Add a rival");
  await type(page, "Rival's round 1 opponent's score", "1 2");
  await assertDoubt("Rival's round 3 opponent's score", /2 of 4 rounds/);
  assert.doesNotMatch(await headline(page), /ahead/);
  await type(page, "Rival's round 3 opponent's score", "3 4");
  await fill(page, "Your final score", "");
  await assertDoubt("Your final score", /score is blank/);
});

pageTest(
  "Solkoff shows only the rules that it uses",
  form("entries=2;bye;3&score=2&tiebreak=SOLK"),
  async (page) => {
    assert.deepEqual(await page.locator(".tiles label:has(:checked)").allTextContents(), [
      "US Chess 5",
    ]);
    assert.equal(await page.getByRole("radio").count(), 1);
  },
);

pageTest(
  "a double tap removes one round, and Undo brings back each in turn",
  fiveRounds,
  async (page) => {
    for (const round of [2, 3]) {
      await click(page, `Round ${round} options`);
      await doubleTap(page, page.getByRole("button", { name: "Remove this round" }));
    }
    assert.equal(await rows(page), "1|3|5");
    const undo = page.getByRole("button", { name: "Undo" });
    const box = await undo.boundingBox();
    assert.ok(box && box.y > 0 && box.y + box.height < phone.height);
    await fill(page, row(1), "1½");
    await doubleTap(page, undo);
    assert.equal(await rows(page), "1½|3|4|5");
    await click(page, "Undo");
    assert.equal(await rows(page), "1½|2|3|4|5");
  },
);

pageTest(
  "removing the rival can be undone",
  form("entries=1;2&rival=2;1&score=1&rival_score=1"),
  async (page) => {
    await doubleTap(page, page.getByRole("button", { name: "Remove rival" }));
    assert.equal(await rows(page), "1|2");
    await click(page, "Undo");
    assert.equal(await rows(page), "1|2|2|1");
  },
);

pageTest(
  "a row's options stay in sight while they matter",
  form("entries=1:left=2;2;3"),
  async (page) => {
    const option = page.getByLabel("Rounds the opponent left early");
    await option.press("End");
    await option.press("Backspace");
    await option.press("x");
    await settled(page);
    await click(page, "Round 1 options");
    assert.equal(await option.inputValue(), "x");
    assert.match(await remarkOn(page, row(1)), /not a number of rounds/);
  },
);

pageTest("the list box never disagrees with the rows", fiveRounds, async (page) => {
  await click(page, "Paste a list");
  await type(page, "Your rounds as a list", "2 2 1");
  assert.equal(await rows(page), "2|2|1");
  await fill(page, row(1), "3");
  assert.equal(await page.getByLabel("Your rounds as a list").inputValue(), "");
  await click(page, "Undo");
  assert.equal(await rows(page), "1|2|3|4|5");
});

pageTest(
  "the calculators use no flag, syntax or internal name",
  form("entries=2;forfeit-win;bye;half-bye;1&score=3"),
  async (page) => {
    const jargon =
      /--[a-z]|forfeit-win|(half|zero)-bye|virtual-opponent|us-chess|fide-20|before=|BH\//;
    const assertPlain = async () =>
      assert.doesNotMatch((await page.locator("main").textContent()) ?? "", jargon);
    await assertPlain();
    await click(page, /Virtual opponent/, "radio");
    await assertPlain();
    await click(page, "Matchpoints", "link");
    await assertPlain();
  },
);

pageTest("the tabs' labels stay apart with large text", fiveRounds, async (page) => {
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  const edges = await page.locator(".views a").evaluateAll((links) =>
    links.flatMap((link) => {
      const text = document.createRange();
      text.selectNodeContents(link);
      const { left, right } = text.getBoundingClientRect();
      return [left - 3, right + 3];
    }),
  );
  assert.deepEqual(
    edges,
    [...edges].sort((a, b) => a - b),
  );
  assert.ok(edges.every((edge) => edge >= 0 && edge <= phone.width));
});
