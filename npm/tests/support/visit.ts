// node visit.ts FOLDER   serves a Vite build, opens it in Chromium, and prints its <output>.
import { preview } from "vite";
import { launch } from "../../../web/tests/support/browser";

const server = await preview({
  configFile: false,
  build: { outDir: process.argv[2] },
  preview: { host: "127.0.0.1", port: 0 },
});
const browser = await launch();
try {
  const page = await browser.newPage();
  page.on("pageerror", console.error);
  await page.goto(server.resolvedUrls?.local[0] ?? "");
  console.log(await page.locator("output").textContent());
} finally {
  await browser.close();
  await server.close();
}
