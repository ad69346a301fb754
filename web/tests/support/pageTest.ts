import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { desktop, launch, pageUrl, settled } from "./browser";
import { commandFile } from "./paths";

const browser = launch();
after(async () => (await browser).close());

interface Setting extends BrowserContextOptions {
  /** The fragment to open. */
  at: string;
  /** A script to run before the page's own. */
  before?: string;
  skip?: string | false;
}

/** A test on a fresh copy of the built page. Any script error or network request fails it. */
export function pageTest(name: string, setting: Setting, body: (page: Page) => Promise<void>) {
  const { at, before, skip, ...options } = setting;
  test(name, { skip }, async () => {
    const context = await (
      await browser
    ).newContext({ viewport: desktop, reducedMotion: "reduce", ...options });
    try {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(pageUrl) && !/^(blob|data):/.test(url)) faults.push(`asked for ${url}`);
      });
      if (before) await context.addInitScript(before);
      const page = await context.newPage();
      await page.goto(pageUrl + at);
      await settled(page);
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** What the command prints, to compare the page with. */
export function command(...args: string[]): string {
  return execFileSync(commandFile, args, { encoding: "utf8", maxBuffer: 2 ** 26 }).replace(
    /^\uFEFF/,
    "",
  );
}

/** The text of the file that pressing this button saves. */
export async function downloaded(page: Page, button: string): Promise<string> {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return (await readFile(await (await saving).path(), "utf8")).replace(/^\uFEFF/, "");
}

/** The number that the page writes as "13½" or "54.79 %". */
export function numberIn(text: string | null | undefined): number {
  const [, sign, whole, half] = /^([−-]?)\+?([\d.]*)(½?)/.exec(text ?? "") ?? [];
  assert.ok(whole || half, `no number in "${text ?? ""}"`);
  return (sign ? -1 : 1) * (Number(whole) + (half ? 0.5 : 0));
}

/** The page shows the command's figure, rounded to two decimals. */
export function assertShows(text: string | undefined, figure: number | null | undefined) {
  const error = Math.abs(numberIn(text) - (figure ?? NaN));
  assert.ok(error < 0.005_001, `${text ?? ""} is not ${figure ?? "null"}`);
}

/** The command's answer, as JSON. */
export function answerOf(...args: string[]): unknown {
  return JSON.parse(command(...args, "--format", "json"));
}
