import type { Page } from "playwright-core";
import { cellsOf, settled } from "./browser";

/** Ada has 2, Cy 1½, Dee ½ and Ben 0. */
export const fourPlayers = `Round,White,Black,Result
1,Ada,Ben,1-0
1,Cy,Dee,½-½
2,Dee,Ada,0-1
2,Ben,Cy,0-1`;

export const standings = (page: Page) => page.locator("[data-table=standings]");

/** The names in the standings, from the top. */
export function namesShown(page: Page): Promise<string[]> {
  return standings(page)
    .locator("tr[aria-rowindex] td.name")
    .evaluateAll((cells) =>
      cells.map((cell) => (cell.querySelector(".remarked > span") ?? cell).textContent),
    );
}

/** Each row's rank and name: "2= Ben". */
export async function placesShown(page: Page): Promise<string[]> {
  const names = await namesShown(page);
  return (await cellsOf(standings(page))).map(([rank = ""], row) => `${rank} ${names[row] ?? ""}`);
}

export async function drop(page: Page, name: string, text: string) {
  await page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { name, text },
  );
}

/** Types over the whole text in the editor, as one paste. */
export async function retype(page: Page, text: string) {
  await page.getByLabel("The results, as text").evaluate((box: HTMLTextAreaElement, typed) => {
    box.value = typed;
    box.dispatchEvent(new Event("input"));
  }, text);
  await settled(page);
}

/** The games that are listed for the round that is being entered: "Ada 1–0 Ben". */
export function enteredGames(page: Page): Promise<string[]> {
  return page
    .locator(".entered-games li")
    .evaluateAll((items) => items.map((item) => item.textContent.trim()));
}

/** The figures under a heading of the standings, by name. */
export async function columnShown(page: Page, heading: string): Promise<Record<string, string>> {
  const headings = await standings(page).locator("thead th").allTextContents();
  const rows = await cellsOf(standings(page));
  const names = await namesShown(page);
  return Object.fromEntries(
    names.map((name, row) => [name, rows[row]?.[headings.indexOf(heading)] ?? ""]),
  );
}
