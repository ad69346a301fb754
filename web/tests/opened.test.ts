// What is being looked at in an open event, and what must not disturb it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  cellsOf,
  choose,
  click,
  fill,
  pasteResults,
  phone,
  reload,
  select,
  settled,
} from "./support/browser";
import { pageTest } from "./support/pageTest";
import { example } from "./support/paths";
import { drop, fourPlayers, namesShown, retype, standings } from "./support/results";

const results = { at: "#results" };

pageTest("a reload and Back keep the tab, the search and the player", results, async (page) => {
  await pasteResults(page, fourPlayers);
  await click(page, "Crosstable", "radio");
  await fill(page, "Find a player", "cy");
  await click(page, "Cy");
  await reload(page);
  assert.equal(await page.locator("dialog h2").first().innerText(), "Cy");

  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await click(page, "Tie-breaks", "link");
  await page.goBack();
  await standings(page).waitFor();
  await settled(page);
  assert.ok(await page.getByRole("radio", { name: "Crosstable" }).isChecked());
  assert.deepEqual(await namesShown(page), ["Cy"]);
});

pageTest("a reload keeps the prize places", results, async (page) => {
  await pasteResults(page, `${fourPlayers}\n3,Ada,Cy,\n3,Ben,Dee,`);
  await click(page, "Outlook", "radio");
  await fill(page, "Prize places", "2");
  await reload(page);
  assert.equal(await page.getByLabel("Prize places").inputValue(), "2");
});

pageTest("a wrong file dropped on an event leaves it open", results, async (page) => {
  await pasteResults(page, fourPlayers);
  await drop(page, "letter.txt", "Dear Ada,\nthe club is shut on Monday.");
  assert.match(await page.getByRole("alert").innerText(), /letter\.txt.*still open/s);
  assert.deepEqual(await namesShown(page), ["Ada", "Cy", "Dee", "Ben"]);
});

pageTest(
  "what a search finds is above the keyboard",
  { ...results, viewport: phone },
  async (page) => {
    // The misspelt name puts a warning above the table.
    await pasteResults(page, `${fourPlayers}\n3,Adda,Cy,1-0\n3,Ben,Dee,1-0`);
    await fill(page, "Find a player", "DÉE");
    assert.deepEqual(await namesShown(page), ["Dee"]);
    const row = await standings(page).locator("tbody tr").boundingBox();
    assert.ok(row && row.y > 0 && row.y + row.height < phone.height / 3);
  },
);

pageTest("the check lists every difference", results, async (page) => {
  const trf = readFileSync(example("club-swiss.trf"), "utf8");
  // Thirty players, two to a game, each printed with 9½ points in columns 81 to 84.
  const [line = ""] = /^001.{88}/m.exec(trf) ?? [];
  const players = Array.from({ length: 30 }, (_, index) => {
    const [opponent, game] = index % 2 ? [index, "b 0"] : [index + 2, "w 1"];
    const number = String(index + 1).padStart(4);
    const name = `Player ${index + 1}`.padEnd(33);
    return `001 ${number}${line.slice(8, 14)}${name}${" ".repeat(33)} 9.5       ${String(opponent).padStart(4)} ${game}`;
  });
  await pasteResults(page, players.join("\n"));
  await click(page, "Check", "radio");
  assert.equal((await cellsOf(page.locator("[data-table=differences]"))).length, 30);
  assert.doesNotMatch(await page.locator("main").innerText(), /JSON/);
});

pageTest("no flag, command or internal name is shown", results, async (page) => {
  const internal = /--[a-z]|topboard (swiss|bridge)|virtual-opponent|fide-20\d\d|us-chess/;
  await choose(page, example("crosstable.txt"));
  await select(page, "Rule set", "virtual-opponent");
  for (const tab of ["Check", "Crosstable", "Standings"]) {
    await click(page, tab, "radio");
    assert.doesNotMatch((await page.locator(".event > .stack").textContent()) ?? "", internal, tab);
  }
  await standings(page).locator("td.name button").first().click();
  await settled(page);
  assert.doesNotMatch((await page.locator("dialog").textContent()) ?? "", internal);
});

pageTest(
  "editing the text keeps the rules, and an error leads to its line",
  results,
  async (page) => {
    await pasteResults(page, fourPlayers);
    await select(page, "Rule set", "fide-2024");
    await click(page, "Edit the text");
    assert.equal(await page.locator(".numbered pre").innerText(), "1\n2\n3\n4\n5");
    await retype(page, fourPlayers.replace("Ada,0-1", "Ada,sandwich"));
    await click(page, "Done");
    await click(page, "Go to line 4");
    const selected = await page
      .locator("textarea:focus")
      .evaluate((box: HTMLTextAreaElement) =>
        box.value.slice(box.selectionStart, box.selectionEnd),
      );
    assert.equal(selected, "2,Dee,Ada,sandwich");

    await retype(
      page,
      fourPlayers
        .replace("Ada,Ben,1-0", "Ada,Ben,½-½")
        .replace("Ada,0-1", "Ada,1-0")
        .replace("Cy,0-1", "Cy,1-0")
        .replace("Dee,½-½", "Dee,0-1"),
    );
    await click(page, "Done");
    assert.deepEqual(await namesShown(page), ["Dee", "Ben", "Ada", "Cy"]);
    assert.equal(await page.getByLabel("Rule set").inputValue(), "fide-2024");
  },
);

pageTest("a right-to-left name stays in its own cell", results, async (page) => {
  await pasteResults(page, fourPlayers.replaceAll("Ada", "עדה כהן"));
  assert.equal(await standings(page).locator("td.name bdi").innerText(), "עדה כהן");
});
