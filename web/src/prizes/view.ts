import type { ResultsFile, SwissRankAnswer } from "topboard";
import type { Request } from "../library/types";
import type { Opened } from "../results/useOpened";

/** What each view of the prize-giving is given. */
export interface ViewProps {
  opened: Opened;
  /** The whole event's standings, and the request that gave them. */
  ranked: SwissRankAnswer;
  request: Request;
  files: readonly ResultsFile[];
  /** Opens a player's explanation. */
  onPick: (number: string) => void;
}
