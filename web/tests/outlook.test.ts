import assert from "node:assert/strict";
import { cellsOf, choose, click, pasteResults, select, settled, until } from "./support/browser";
import { answerOf, pageTest } from "./support/pageTest";
import { example } from "./support/paths";

const live = example("last-round.trf");

pageTest("the outlook and the standings follow the switches", { at: "#results" }, async (page) => {
  await choose(page, live);
  await click(page, "Outlook", "radio");
  await select(page, "Player", "4");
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
    await pasteResults(page, ["Round,White,Black,Result", ...played, ...pending].join("\n"));
    await page.getByRole("radio", { name: "Outlook" }).click();
    await page.getByText("How chances are worked out").click();
    const outcomes = page.getByLabel("Outcomes", { exact: true });
    await outcomes.fill("10000000");
    await until(page, "progress:not([value='0'])");

    await page.getByRole("radio", { name: "0–1" }).first().click();
    await until(page, ".leaders .move");
    await click(page, "Cancel");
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
