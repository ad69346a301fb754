import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const pageFile = join(root, "build/topboard.html");
export const commandFile = process.env.TOPBOARD ?? join(root, "build/topboard");

export const chromiumFile =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

export function example(name: string): string {
  return join(root, "examples", name);
}

/** A real event's file, where the reference data lies beside the project. */
export function realFile(name: string): string | undefined {
  const path = resolve(root, "../shared", name);
  return existsSync(path) ? path : undefined;
}
