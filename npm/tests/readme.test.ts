// The `js` blocks of the package's README are one program, and their comments are what it prints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { example, root } from "../../web/tests/support/paths";
import { packageFolder } from "../built";

const readme = readFileSync(join(root, "docs/npm.md"), "utf8");

test("the README's examples print what it shows", () => {
  const code = Array.from(readme.matchAll(/^```js\n(.*?)^```/gms), ([, block]) => block).join("");
  const shown = Array.from(code.matchAll(/^\/\/ (.*\n)/gm), ([, line]) => line).join("");
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    input: code.replace('from "topboard"', `from "${packageFolder.href}index.js"`),
    cwd: example(""),
    encoding: "utf8",
  });
  assert.notEqual(shown, "");
  assert.equal(printed, shown);
});

test("the README installs this version", () => {
  const manifest = readFileSync(new URL("package.json", packageFolder), "utf8");
  const { version } = JSON.parse(manifest) as { version: string };
  assert.ok(readme.includes(`topboard-${version}.tgz`), `docs/npm.md must name ${version}`);
});
