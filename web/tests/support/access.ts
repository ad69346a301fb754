import axe from "axe-core";
import type { Page } from "playwright-core";

declare const window: Window & { axe: typeof axe };

/** The script that a page needs before `accessFaults`. */
export const axeScript = axe.source;

/** What axe finds on the page as it is now, and anything that scrolls sideways. */
export function accessFaults(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    const frames = Array.from(document.querySelectorAll("html, dialog"));
    return [
      ...violations.map(({ id, nodes }) => `${id} at ${nodes[0]?.html ?? ""}`),
      ...frames.filter((f) => f.scrollWidth > f.clientWidth).map((f) => `${f.tagName} is too wide`),
    ];
  });
}

export async function openFolds(page: Page) {
  await page.locator("details").evaluateAll((folds: HTMLDetailsElement[]) => {
    for (const fold of folds) fold.open = true;
  });
}
