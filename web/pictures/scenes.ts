// The tasks of docs/guide.md, each done as the guide says, up to the moment of its picture.
import type { Locator, Page } from "playwright-core";
import { choose, click, fill, select, settled } from "../tests/support/browser";
import { example } from "../tests/support/paths";

async function open(page: Page, file: string) {
  await click(page, "Open results", "link");
  await choose(page, example(file));
}

async function tap(page: Page, ...buttons: (string | RegExp)[]) {
  for (const name of buttons) await click(page, name);
}

async function scrollTo(target: Locator) {
  await target.first().evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 16));
}

const tabs = (page: Page) => page.getByRole("radiogroup", { name: "Show" });

export const scenes: Record<string, ((page: Page) => Promise<void>) | undefined> = {
  calculator: settled,

  async why(page) {
    await open(page, "club-swiss.trf");
    await tap(page, /Dunmore/);
  },

  async check(page) {
    await open(page, "crosstable.txt");
    await click(page, "Check", "radio");
    await scrollTo(tabs(page));
  },

  async outlook(page) {
    await open(page, "last-round.trf");
    await click(page, "Outlook", "radio");
    await select(page, "Player", "3");
    await scrollTo(tabs(page));
  },

  async "games-night"(page) {
    await click(page, "Open results", "link");
    await tap(page, "Games night", "Magic");
    await fill(page, "Names, one on each line", "Ada\nBen\nCy\nDee\nEve\nFinn\nGus");
    await tap(page, "Add 7 players", "Ada", "Ben", "2–1", "Cy", "Dee");
    await scrollTo(tabs(page));
  },

  async teams(page) {
    await open(page, "team-swiss.trf");
    await tap(page, /Alder Knights/);
  },

  async prizes(page) {
    await open(page, "school-open.csv");
    await click(page, "Prizes", "radio");
    for (const amount of ["100", "50", "30"]) {
      await tap(page, "Add a prize");
      await page.getByLabel("Amount").last().fill(amount);
    }
    await settled(page);
    await scrollTo(page.getByText("Level players share cash"));
  },

  async scorecard(page) {
    await open(page, "club-pairs.xml");
    await tap(page, /Okafor/);
  },

  async travellers(page) {
    await click(page, "Open results", "link");
    await tap(page, "Bridge travellers");
    await fill(page, "N-S pair", "1");
    await fill(page, "E-W pair", "2");
    await tap(page, "Level 4", "Spades", "By North", "10 tricks");
    await fill(page, "N-S pair", "3");
    await fill(page, "E-W pair", "4");
    await tap(page, "Level 3", "No-trumps", "By South");
    await scrollTo(tabs(page));
  },
};
