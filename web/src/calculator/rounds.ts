// What the two calculators that take a row for each round have in common.
import type { Block } from "topboard";
import type { Fault } from "../library/types";

/** Leaving a row out would renumber the rounds after it, so a gap is an error. */
export function gapIn(
  field: string,
  blanks: readonly boolean[],
  needed: number,
  wanted: string,
): Fault | undefined {
  const index = blanks.indexOf(true);
  const filled = blanks.lastIndexOf(false) + 1;
  if (index < 0 || index >= Math.max(needed, filled)) return undefined;
  return {
    field: `${field}.${index}`,
    message: `enter the opponent's ${wanted} for round ${index + 1}`,
  };
}

/** The headline has the verdict, and the tables have the sums. */
export function isWorking(block: Block): boolean {
  return block.type === "facts" || !["verdict", "sum", "rival_sum"].includes(block.id);
}
