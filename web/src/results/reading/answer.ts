// Asks how a file is read, and tells from the answer which game to show.
import type { ReadAnswer } from "topboard";
import type { Request } from "../../library/types";
import { readingKeys, settingsWhere, type Game, type Settings } from "../openEvent";

export function readRequest(settings: Settings): Request {
  return { ...settingsWhere(settings, (key) => key !== "session"), command: "read" };
}

/** The game to show. A fault that only the game's own rules can mend is left to its view. */
export function gameOf({ game, fault }: ReadAnswer): Game | undefined {
  const key = fault?.setting?.key;
  const needsRules = key !== undefined && ![...readingKeys, "command"].includes(key);
  return game && (!fault || needsRules) ? game : undefined;
}
