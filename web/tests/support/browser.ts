import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Locator, type Page } from "playwright-core";
import { chromiumFile, pageFile } from "./paths";

export const pageUrl = pathToFileURL(pageFile).href;
export const phone = { width: 360, height: 740 };
export const desktop = { width: 1280, height: 860 };

export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: chromiumFile,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** Waits for an element. It looks more often than Playwright's own waits, which back off. */
export async function until(page: Page, selector: string) {
  await page.evaluate(async (wanted) => {
    const deadline = performance.now() + 60_000;
    do await new Promise((resume) => setTimeout(resume, 5));
    while (!document.querySelector(wanted) && performance.now() < deadline);
    if (!document.querySelector(wanted)) throw new Error(`never saw ${wanted}`);
  }, selector);
}

/** Waits until the page shows the answers to all that it has asked the library. */
export async function settled(page: Page) {
  await until(page, "body:has(h1):not(:has([aria-busy=true]))");
}

export async function click(
  page: Page,
  name: string | RegExp,
  role: "button" | "radio" | "link" = "button",
) {
  await page.getByRole(role, { name, exact: true }).click();
  await settled(page);
}

export async function tap(page: Page, ...buttons: string[]) {
  for (const name of buttons) await click(page, name);
}

/** Two taps on the same spot, as a clumsy finger gives, whatever comes to lie under the second. */
export async function doubleTap(page: Page, target: Locator) {
  await target.hover();
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.down();
  await page.mouse.up();
  await settled(page);
}

/** Types key by key, wherever the page moves the focus. */
export async function type(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).click();
  await page.keyboard.type(text);
  await settled(page);
}

/** The hint, doubt or error that stands beside a field. */
export async function remarkOn(page: Page, label: string): Promise<string> {
  const id = await page.getByLabel(label, { exact: true }).getAttribute("aria-describedby");
  return id ? page.locator(`[id="${id}"]`).innerText() : "";
}

export async function reload(page: Page) {
  await page.reload();
  await settled(page);
}

export async function fill(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await settled(page);
}

export async function select(page: Page, label: string, value: string) {
  await page.getByLabel(label, { exact: true }).selectOption(value);
  await settled(page);
}

export async function choose(page: Page, ...files: string[]) {
  await page.locator("input[type=file]").last().setInputFiles(files);
  await settled(page);
}

export async function pasteResults(page: Page, text: string) {
  // One input event, as a paste gives. Playwright's fill gives one for every line.
  await page.getByLabel(/paste a crosstable/).evaluate((box: HTMLTextAreaElement, pasted) => {
    box.value = pasted;
    box.dispatchEvent(new Event("input"));
  }, text);
  await click(page, "Show the standings");
}

/** The text of each drawn cell of a table. */
export function cellsOf(table: Locator): Promise<string[][]> {
  return table
    .locator("tbody tr[aria-rowindex]")
    .evaluateAll((rows) => rows.map((row) => Array.from(row.children, (cell) => cell.textContent)));
}
