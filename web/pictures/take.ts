// Photographs each scene on a phone's screen, into docs/pictures.
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { launch, pageUrl, phone, settled } from "../tests/support/browser";
import { root } from "../tests/support/paths";
import { scenes } from "./scenes";

/** With a palette, a picture is about a third of the size. */
function shrunk(png: Buffer): Buffer {
  return execFileSync("pngquant", ["--nofs", "--strip", "64", "-"], { input: png });
}

const named = process.argv.slice(2);
const browser = await launch();
try {
  for (const name of named.length > 0 ? named : Object.keys(scenes)) {
    const scene = scenes[name];
    if (!scene) throw new Error(`no picture is called ${name}`);
    const page = await browser.newPage({
      viewport: phone,
      deviceScaleFactor: 2,
      hasTouch: true,
      reducedMotion: "reduce",
    });
    await page.goto(pageUrl);
    await settled(page);
    await scene(page);
    await page.mouse.move(0, 0);
    await writeFile(join(root, "docs/pictures", `${name}.png`), shrunk(await page.screenshot()));
    await page.close();
  }
} finally {
  await browser.close();
}
