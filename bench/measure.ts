// Timing whole processes, and printing what was found.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const topboard = join(root, "build/topboard");
const turns = 3;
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

/** Status 1 is an answer too: it is how a `check` says that a figure differs. */
function runToAnAnswer([program = "", ...args]: string[]): void {
  const { status, stderr } = spawnSync(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0 && status !== 1) throw new Error(`${args.join(" ")} failed: ${String(stderr)}`);
}

/** In seconds: the quickest run, and the mean processor time of each kind. */
type Times = Record<"min" | "user" | "system", number>;

function timesOf(command: string[], runs: number): Times {
  const report = save("hyperfine.json", "");
  const quoted = command.map((word) => `'${word}'`).join(" ");
  execFileSync(
    "hyperfine",
    ["-N", "--ignore-failure", `--runs=${runs}`, `--export-json=${report}`, quoted],
    { stdio: "pipe" },
  );
  const { results } = JSON.parse(readFileSync(report, "utf8")) as { results: [Times] };
  return results[0];
}

/** The seconds of processor time that a whole process takes: the least of a few runs. */
export function cpuTime(command: string[]): number {
  const runs = Array.from({ length: turns }, () => timesOf(command, 1));
  return Math.min(...runs.map(({ user, system }) => user + system));
}

/** Gives the seconds that some work takes. */
export type Timer = () => number;

/** Times the quickest of several runs. A command that fails stops the benchmark. */
export function timer(command: string[], runs: number): Timer {
  runToAnAnswer(command);
  return () => timesOf(command, runs).min;
}

/** The best time of each. They take turns, so that a slow spell of the machine falls on all. */
export function inTurns<Name extends string>(timers: Record<Name, Timer>): Record<Name, number> {
  const best: Record<string, number> = {};
  for (let turn = 0; turn < turns; turn++)
    for (const [name, time] of Object.entries<Timer>(timers))
      best[name] = Math.min(best[name] ?? Infinity, time());
  return best;
}

export function peakMegabytes(command: string[]): number {
  const report = save("time.txt", "");
  runToAnAnswer(["/usr/bin/time", "--quiet", "-f", "%M", "-o", report, ...command]);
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
