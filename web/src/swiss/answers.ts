import type { Diagnostic } from "topboard";

/** Says that our order is not the file's. It stands above all else. */
export function isOrderWarning({ code }: Diagnostic): boolean {
  return code === "order-differs";
}

/** Says that the results are not those of chess, and that nothing names the game. */
export function asksForGame({ code }: Diagnostic): boolean {
  return code === "game-not-named";
}
