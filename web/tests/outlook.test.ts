import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  cellsOf,
  choose,
  click,
  pasteResults,
  phone,
  select,
  settled,
  until,
} from "./support/browser";
import { answerOf, command, downloaded, pageTest } from "./support/pageTest";
import { example } from "./support/paths";

const live = example("last-round.trf");
const heading = "Round,White,Black,Result";

async function openOutlook(page: Page, who: string) {
  await choose(page, live);
  await click(page, "Outlook", "radio");
  await select(page, "Player", who);
}

/** Counts the outlooks that the page asks its workers for. */
const countOutlooks = `
  window.outlooks = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...args) {
    if (args[0].request?.includes("swiss outlook")) window.outlooks++;
    post.apply(this, args);
  };`;

pageTest("the outlook and the standings follow the switches", { at: "#results" }, async (page) => {
  await openOutlook(page, "4");
  const before = answerOf("swiss", "outlook", live, "4") as {
    summary: string;
    player: { finishes: unknown[] };
  };
  assert.equal(await page.locator(".sentence.strong").innerText(), before.summary);
  assert.equal(await page.locator(".chart rect").count(), before.player.finishes.length);

  const { pending } = answerOf("swiss", "rank", live) as {
    pending: { white: number; black: number }[];
  };
  const own = pending.find(({ white, black }) => white === 4 || black === 4);
  const assume = ["--assume", `${own?.white ?? 0}-${own?.black ?? 0}=1-0`];
  const whiteWins = page.locator(".games .own").getByRole("radio", { name: "1–0" });
  await whiteWins.click();
  await settled(page);
  const after = answerOf("swiss", "outlook", live, "4", ...assume) as { summary: string };
  assert.notEqual(after.summary, before.summary);
  assert.equal(await page.locator(".sentence.strong").innerText(), after.summary);
  const { standings } = answerOf("swiss", "rank", live, ...assume) as {
    standings: { name: string }[];
  };
  const leaders = await page.locator(".leaders button > span:first-of-type").allInnerTexts();
  assert.deepEqual(
    leaders.slice(0, 10),
    standings.slice(0, 10).map(({ name }) => name),
  );

  await whiteWins.click();
  await settled(page);
  assert.equal(await page.locator(".sentence.strong").innerText(), before.summary);
});

pageTest(
  "long work shows progress, blocks nothing, and can be cancelled",
  { at: "#results" },
  async (page) => {
    const played = Array.from({ length: 20 }, (_, n) => `1,White ${n},Black ${n},1-0`);
    const pending = Array.from({ length: 20 }, (_, n) => `2,Black ${n},White ${(n + 1) % 20},`);
    await pasteResults(page, [heading, ...played, ...pending].join("\n"));
    await page.getByRole("radio", { name: "Outlook" }).click();
    await page.getByText("How chances are worked out").click();
    const outcomes = page.getByLabel("Outcomes", { exact: true });
    await outcomes.fill("5000000");
    await until(page, "progress:not([value='0'])");

    const redrawn = await page.evaluate(async () => {
      const changed = new Set<string>();
      let reports = 0;
      await new Promise<void>((done) => {
        new MutationObserver((changes) => {
          for (const { target } of changes) changed.add(target.nodeName);
          if (++reports === 3) done();
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
      });
      return [...changed];
    });
    assert.deepEqual(redrawn, ["PROGRESS"]);

    await page.getByRole("radio", { name: "0–1" }).first().click();
    await until(page, ".leaders .move");
    const stoppedAtOnce = await page
      .getByRole("button", { name: "Cancel" })
      .evaluate(async (button: HTMLElement) => {
        button.click();
        await new Promise(requestAnimationFrame);
        return document.querySelector("progress") === null;
      });
    assert.ok(stoppedAtOnce);
    assert.equal(await page.locator("progress, [data-table=outlook]").count(), 0);
    await outcomes.fill("1000");
    await settled(page);
    assert.ok((await cellsOf(page.locator("[data-table=outlook]"))).length > 0);
  },
);

pageTest(
  "with every game given a result, the switches still work",
  { at: "#results" },
  async (page) => {
    await pasteResults(
      page,
      "Round,White,Black,Result\n1,Ada,Ben,1-0\n1,Cy,Dee,1-0\n2,Ada,Cy,\n2,Ben,Dee,1-0",
    );
    await click(page, "Outlook", "radio");
    await click(page, "0–1", "radio");
    assert.match(await page.locator(".leaders li").first().innerText(), /Cy/);
    assert.equal(await page.getByRole("alert").count(), 0);
    await click(page, "Clear all");
    assert.match(await page.locator(".sentence.strong").innerText(), /1 game is pending/);
  },
);

pageTest(
  "a tap lands on its own game when a pair has two pending",
  { at: "#results" },
  async (page) => {
    await pasteResults(page, `${heading}\n1,Ada,Ben,1-0\n2,Ben,Ada,\n3,Ada,Ben,\n4,Ben,Ada,`);
    await click(page, "Outlook", "radio");
    const last = page.getByRole("radiogroup", { name: "Ben against Ada, round 4" });
    await last.getByRole("radio", { name: "1–0" }).click();
    await settled(page);
    assert.equal(await page.locator(".games input:checked").count(), 1);
    assert.ok(await last.getByRole("radio", { name: "1–0" }).isChecked());
    await page.getByRole("radio", { name: "Crosstable" }).click();
    await settled(page);
    const [ada] = await cellsOf(page.locator("[data-table]").first());
    assert.match(ada?.join(" ") ?? "", /2w1 2b 2w 2b0/);
  },
);

pageTest(
  "a tapped switch stays still, with its answer in view",
  { at: "#results", viewport: phone },
  async (page) => {
    await openOutlook(page, "4");
    const answer = page.locator(".what-if");
    for (const game of [page.locator(".games .own"), page.locator(".games li").last()]) {
      const draw = game.getByRole("radio", { name: "½–½" });
      for (const step of ["set", "cleared"]) {
        await draw.evaluate((input) => input.scrollIntoView({ block: "center" }));
        const before = await draw.boundingBox();
        await draw.click();
        await settled(page);
        const after = await draw.boundingBox();
        assert.ok(before && after && Math.abs(after.y - before.y) <= 1, `it moved when ${step}`);
        const box = await answer.boundingBox();
        assert.ok(box && box.y >= 0 && box.y + box.height < after.y);
        assert.equal(await answer.innerText(), await page.locator(".sentence.strong").innerText());
      }
    }
  },
);

pageTest(
  "one tap plays a best or a worst finish, and can be undone",
  { at: "#results" },
  async (page) => {
    await openOutlook(page, "3");
    const { player, conditions } = answerOf("swiss", "outlook", live, "3") as {
      conditions: string;
      player: { best: number; after: { worst: number }[] };
    };
    await page.getByText(conditions).waitFor();
    const place = page.locator(".leaders .own small").first();
    await click(page, "Play the best");
    assert.equal(await place.innerText(), String(player.best));
    assert.equal(
      await page.locator(".games input:checked").count(),
      await page.locator(".games li").count(),
    );

    await click(page, /^Undo/);
    assert.equal(await page.locator(".games input:checked").count(), 0);
    await click(page, /worst finish after a draw/);
    assert.equal(await place.innerText(), String(player.after[1]?.worst));
  },
);

pageTest(
  "an outlook is saved and sent without being worked out again",
  { at: "#results", before: countOutlooks, permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await openOutlook(page, "3");
    const asked = await page.evaluate<number>("window.outlooks");
    assert.ok(asked > 0);
    const asCommand = (format: string) =>
      command("swiss", "outlook", live, "3", "--format", format);
    assert.equal(await downloaded(page, "Download CSV"), asCommand("csv"));
    assert.equal(await downloaded(page, "Save as a web page"), asCommand("html"));
    await click(page, "Copy as text");
    const { summary, conditions } = JSON.parse(asCommand("json")) as Record<string, string>;
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(copied.includes(`${summary}\n${conditions}`));
    assert.equal(await page.evaluate<number>("window.outlooks"), asked);
    assert.doesNotMatch(await page.locator("main").innerText(), /--[a-z]|\d-\d+=/);
  },
);

pageTest("tapped results can be kept, and outlast a reload", { at: "#results" }, async (page) => {
  await pasteResults(page, `${heading}\n1,Ada,Ben,1-0\n1,Cy,Dee,1-0\n2,Ada,Cy,\n2,Ben,Dee,`);
  await click(page, "Outlook", "radio");
  await page
    .getByRole("radiogroup", { name: "Ada against Cy" })
    .getByRole("radio", { name: "0–1" })
    .click();
  await click(page, "Keep 1 result");
  await page.reload();
  await until(page, ".games");
  await settled(page);
  assert.equal(await page.locator(".games li").count(), 1);
  assert.equal(await page.locator(".games input:checked").count(), 0);
  assert.match(await page.locator(".leaders li").first().innerText(), /Cy[^]*2/);
});

const cardNight = example("card-night.csv");

pageTest(
  "a card match is tried by its winner and then by its score",
  { at: "#results", viewport: phone },
  async (page) => {
    await choose(page, cardNight);
    await click(page, "Magic");
    await click(page, "Outlook", "radio");
    await select(page, "Player", "7");
    const own = page.locator(".games .own");
    await own.getByRole("radio", { name: "Lost" }).click();
    await own.getByRole("radio", { name: "1–2" }).click();
    await settled(page);
    const { summary } = answerOf(
      "swiss",
      "outlook",
      cardNight,
      "7",
      "--rules=magic",
      "--assume=7-12=1-2",
    ) as { summary: string };
    assert.equal(await page.locator(".sentence.strong").innerText(), summary);
  },
);

pageTest(
  "a score with a margin is typed, and the winner follows it",
  { at: "#results", viewport: phone },
  async (page) => {
    const games = ["1,Ada,Cy,450-350", "1,Ben,Dee,400-390", "2,Ada,Ben,", "2,Cy,Dee,"];
    await pasteResults(page, ["Round,Player 1,Player 2,Result", ...games].join("\n"));
    await click(page, "Outlook", "radio");
    const game = page.locator(".games li").first();
    await game.getByRole("radio", { name: "Won" }).click();
    await game.getByLabel("Ben", { exact: true }).fill("");
    await game.getByLabel("Ben", { exact: true }).pressSequentially("500");
    await settled(page);
    assert.ok(await game.getByRole("radio", { name: "Lost" }).isChecked());
    assert.equal(
      await page.locator(".leaders button > span:first-of-type").first().innerText(),
      "Ben",
    );
  },
);
