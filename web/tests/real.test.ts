// The wasm has 32-bit sizes and another standard library, so it could part from the command.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { choose, click } from "./support/browser";
import { command, downloaded, pageTest } from "./support/pageTest";
import { realFile } from "./support/paths";

for (const game of ["swiss", "bridge"]) {
  const folder = realFile(`${game}/data`);
  const skip = !folder && "the reference data is not beside the project";
  pageTest(
    `every real ${game} file gives the command's standings`,
    { at: "#results", skip },
    async (page) => {
      const files = readdirSync(folder ?? "").map((name) => join(folder ?? "", name));
      for (const file of files.filter((path) => !basename(path).startsWith("teams"))) {
        await choose(page, file);
        assert.equal(
          await downloaded(page, "Download CSV"),
          command(file, "--format", "csv"),
          file,
        );
        await click(page, "Close these results");
      }
    },
  );
}
