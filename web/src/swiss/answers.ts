import type { Diagnostic, Pairing, PendingGame, Standing } from "topboard";

/** Says that our order is not the file's. It stands above all else. */
export function isOrderWarning({ code }: Diagnostic): boolean {
  return code === "order-differs";
}
