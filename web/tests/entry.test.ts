// Entering a Swiss by hand, on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { withTyped } from "../src/entry/swiss/names";
import { click, doubleTap, fill, phone, reload, tap } from "./support/browser";
import { numberIn, pageTest } from "./support/pageTest";
import { enteredGames } from "./support/results";

const onAPhone = { at: "#results", viewport: phone };

async function start(page: Page, names: string) {
  await click(page, "Swiss or round robin");
  await fill(page, "Names, one on each line", names);
  await click(page, /^Add \d+ players/);
}

async function points(page: Page): Promise<Record<string, number>> {
  await click(page, "Standings", "radio");
  const rows = await page
    .locator("[data-table=standings] tbody :is(td, th):has(button)")
    .evaluateAll((names) =>
      names.map(
        (name) =>
          [
            name.querySelector("button")?.textContent ?? "",
            name.nextElementSibling?.textContent,
          ] as const,
      ),
    );
  return Object.fromEntries(rows.map(([name, score]) => [name, numberIn(score)]));
}

test("names are read as people list them", () => {
  const typed =
    "1. Ada Lee 1850\n\nOkoro, Ben (1400)\nCy, Dee, 1200, Eli,\nFay; Gus\nada  lee\nTeam 2";
  const { players, repeated } = withTyped([], typed);
  assert.deepEqual(
    players.map(({ name, rating }) => (rating ? `${name}=${rating}` : name)),
    ["Ada Lee=1850", "Okoro, Ben=1400", "Cy", "Dee=1200", "Eli", "Fay", "Gus", "Team 2"],
  );
  assert.deepEqual(repeated, ["ada  lee"]);
  assert.equal(new Set(players.map(({ id }) => id)).size, players.length);
});

pageTest("games, byes, an absence and a late entry give the standings", onAPhone, async (page) => {
  await start(page, "Ada\nBen\nCy\nDee\nEli");
  await tap(page, "Ada", "Ben", "1–0", "Cy", "Dee", "½–½", "Eli has the bye", "Next round");
  await fill(page, "Late entries, one on each line", "Fay");
  await tap(page, "Add 1 player", "Eli", "Ada", "Fay", "Cy", "1–0", "Ada", "0–1");
  await tap(page, "Dee", "½-point bye", "Ben is absent");
  await reload(page);
  assert.deepEqual(await enteredGames(page), [
    "Eli 0–1 Ada",
    "Fay 1–0 Cy",
    "Dee ½-point bye",
    "Ben Absent",
  ]);
  assert.deepEqual(await points(page), { Ada: 2, Ben: 0, Cy: 0.5, Dee: 1, Eli: 1, Fay: 1 });
});

pageTest("a double tap acts once, and Undo spares what came later", onAPhone, async (page) => {
  await start(page, "Ada\nBen\nCy\nDee");
  for (const name of ["Ada", "Ben", "1–0", "Remove Ada – Ben"])
    await doubleTap(page, page.getByRole("button", { name, exact: true }));
  await tap(page, "Cy", "Dee", "0–1");
  assert.deepEqual(await enteredGames(page), ["Cy 0–1 Dee"]);
  await click(page, "Undo");
  assert.deepEqual(await enteredGames(page), ["Cy 0–1 Dee", "Ada 1–0 Ben"]);

  await page.getByText("Rename or remove").click();
  await fill(page, "Name of player 1", "Ben");
  await fill(page, "Name of player 1", "Ava");
  await click(page, "Remove Dee");
  assert.deepEqual(await enteredGames(page), ["Ava 1–0 Ben"]);
  await click(page, "Undo");
  assert.deepEqual(await points(page), { Ava: 1, Ben: 0, Cy: 0, Dee: 1 });
});
