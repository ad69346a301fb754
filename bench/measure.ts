// Timing whole processes, and printing what was found.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const topboard = join(root, "build/topboard");
const folder = join(root, "build/bench");
mkdirSync(folder, { recursive: true });

export function save(name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

export function output([program = "", ...args]: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** The quickest of several runs. A run that fails stops the benchmark. */
export function seconds(command: string[], runs: number): number {
  const report = save("hyperfine.json", "");
  const quoted = command.map((word) => `'${word}'`).join(" ");
  execFileSync(
    "hyperfine",
    ["-N", "--warmup=1", `--runs=${runs}`, `--export-json=${report}`, quoted],
    { stdio: "pipe" },
  );
  const { results } = JSON.parse(readFileSync(report, "utf8")) as { results: [{ min: number }] };
  return results[0].min;
}

export function peakMegabytes(command: string[]): number {
  const report = save("time.txt", "");
  output(["/usr/bin/time", "-f", "%M", "-o", report, ...command]);
  return (Number(readFileSync(report, "utf8")) * 1024) / 1e6;
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

export function milliseconds(time: number): string {
  return `${(time * 1000).toFixed(time < 0.1 ? 1 : 0)} ms`;
}
