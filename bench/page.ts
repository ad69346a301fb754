// Times the built page in Chromium, and prints a Markdown table. Run it on an idle machine.
import { statSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { choose, desktop, fill, launch, pageUrl, settled } from "../web/tests/support/browser";
import { pageFile, realFile } from "../web/tests/support/paths";

const runs = 7;

function report(work: string, target: number, times: number[]) {
  const sorted = times.sort((a, b) => a - b).map(Math.round);
  const median = sorted[sorted.length >> 1] ?? NaN;
  console.log(`| ${work} | ${median} ms | ${sorted.at(-1) ?? NaN} ms | ${target} ms |`);
}

async function open(browser: Browser, fragment: string, before = ""): Promise<Page> {
  const page = await browser.newPage({ viewport: desktop });
  await page.addInitScript(before);
  await page.goto(pageUrl + fragment);
  await settled(page);
  return page;
}

/** From the start of navigation until the figure is in the document, with nothing cached. */
async function firstAnswer(browser: Browser): Promise<number> {
  const watch = `new MutationObserver((_, observer) => {
    if (!document.querySelector(".headline .figure")?.textContent) return;
    performance.mark("answer");
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true, characterData: true })`;
  const page = await open(browser, "", watch);
  const time = await page.evaluate(
    () => performance.getEntriesByName("answer")[0]?.startTime ?? NaN,
  );
  await page.close();
  return time;
}

/** From a control's event until every answer is in the document and laid out. */
function timeUsing(page: Page, label: string, value?: string): Promise<number> {
  return page
    .getByLabel(label, { exact: true })
    .evaluate(async (control: HTMLInputElement, typed) => {
      const start = performance.now();
      if (typed === undefined) control.click();
      else control.value = typed;
      control.dispatchEvent(new Event("input"));
      await new Promise<void>((resolve) => {
        new MutationObserver((_, observer) => {
          if (document.querySelector("[aria-busy=true]")) return;
          observer.disconnect();
          resolve();
        }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
      });
      document.body.getBoundingClientRect();
      return performance.now() - start;
    }, value);
}

async function edits(browser: Browser, fragment: string, label: string): Promise<number[]> {
  const page = await open(browser, fragment);
  const times = [];
  for (let edit = 0; edit < 21; edit++) times.push(await timeUsing(page, label, `${edit % 5}.5`));
  await page.close();
  return times;
}

async function outlook(browser: Browser, file: string): Promise<number> {
  const page = await open(browser, "#results");
  await choose(page, file);
  await page.getByText("Type the list").click();
  await fill(page, "Tie-break codes", "BH/C1,BH,SB");
  const time = await timeUsing(page, "Outlook");
  await page.getByText("100,000").first().waitFor();
  await page.close();
  return time;
}

async function repeated(measure: () => Promise<number>): Promise<number[]> {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure());
  return times;
}

const browser = await launch();
console.log(
  `The page is ${(statSync(pageFile).size / 1e6).toFixed(2)} MB. Chromium ${browser.version()}.\n`,
);
console.log("| On the page | Median | Slowest | Target |\n|---|---|---|---|");
report("First answer after opening", 500, await repeated(() => firstAnswer(browser)));
report("An edit, Buchholz", 50, await edits(browser, "#buchholz", "Round 2 opponent's score"));
report("An edit, matchpoints", 50, await edits(browser, "#matchpoints", "Penalty matchpoints"));
const live = realFile("swiss/data/cr-british-2026-live.html");
if (live)
  report(
    "Outlook, 108 players, 100,000 outcomes",
    3000,
    await repeated(() => outlook(browser, live)),
  );
else console.log("\nThe outlook was not timed: the reference data is not beside the project.");
await browser.close();
