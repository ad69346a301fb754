// The request types must say what the library's table of commands says. `--help` prints that table.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { Request } from "topboard";
import { commandFile } from "../../web/tests/support/paths";
import { run } from "../built";
import { requestTypes, resolved, type Schema } from "./support/schema";

function help(command: string): string {
  // With no command, the flags are those of `topboard FILE`.
  return execFileSync(commandFile, [...(command || "FILE").split(" "), "--help"], {
    encoding: "utf8",
  });
}

/** Each key of a command, with its choices if it has some. */
function keysInTable(command: string): Map<string, string[] | undefined> {
  const text = help(command);
  const keys = new Map<string, string[] | undefined>();
  for (const [, name = ""] of text.matchAll(/^ {2}([A-Z]+)\b/gm))
    if (!["FILE", "PRIZES"].includes(name))
      keys.set(name === "ENTRY" ? "entries" : name.toLowerCase(), undefined);
  for (const [line, flag = ""] of text.matchAll(/^ {2}--([a-z-]+).*(\n {3}.*)*/gm))
    keys.set(flag.replaceAll("-", "_"), /One of (.*)\.$/.exec(line)?.[1]?.split(/, | or /));
  return keys;
}

/** The library tells what a key holds by how it refuses an empty list and a word. */
async function kindInTable(command: string, key: string): Promise<string> {
  const refusal = async (value: unknown) => {
    // The key that no command has ends the request before any work is done.
    const reply = await run({ command, [key]: value, stop: true } as unknown as Request);
    return "error" in reply && reply.error.field === key ? reply.error.code : undefined;
  };
  if (!(await refusal([]))) return "array";
  const code = await refusal("word");
  return code === "not-a-switch" ? "boolean" : code === "not-a-whole-number" ? "number" : "text";
}

function isOfKind({ type }: Schema, kind: string): boolean {
  // What the library holds as text may be a name, a figure, or either.
  return kind === "text"
    ? [type].flat().every((each) => each === "string" || each === "number")
    : type === kind;
}

test("there is a request type for each command, and no other", () => {
  const overview = execFileSync(commandFile, ["--help"], { encoding: "utf8" });
  const listed = overview.matchAll(/^ {2}topboard((?: [a-z]+)*).*\n {6}/gm);
  const commands = Array.from(listed, ([, name = ""]) => name.trim());
  assert.deepEqual(
    [...requestTypes.keys()].sort(),
    commands.filter((name) => name !== "request").sort(),
  );
});

test("each request type has exactly its command's flags, with their kinds and choices", async () => {
  const changes: string[] = [];
  for (const [command, { name, schema }] of requestTypes) {
    const table = keysInTable(command).set("formats", undefined);
    const typed = schema.properties ?? {};
    for (const key of Object.keys(typed))
      if (key !== "command" && !table.has(key)) changes.push(`remove "${key}" from ${name}`);
    for (const [key, choices] of table) {
      const type = typed[key] && resolved(typed[key]);
      const kind = await kindInTable(command, key);
      if (!type) changes.push(`add "${key}" (${kind}) to ${name}`);
      else if (!isOfKind(type, kind)) changes.push(`make ${name}.${key} ${kind}`);
      else if (type.enum && String(type.enum.map(String).sort()) !== String(choices?.sort()))
        changes.push(`make ${name}.${key} one of ${String(choices)}`);
    }
  }
  if (changes.length > 0)
    assert.fail(`In npm/src/types/requests.ts or flags.ts:\n- ${changes.join("\n- ")}`);
});
