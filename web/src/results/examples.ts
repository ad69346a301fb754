import cardNight from "@examples/card-night.csv?packed";
import clubPairs from "@examples/club-pairs.xml?packed";
import clubSwiss from "@examples/club-swiss.trf?packed";
import crosstable from "@examples/crosstable.txt?packed";
import lastRound from "@examples/last-round.trf?packed";
import log from "@examples/log.csv?packed";
import teamSwiss from "@examples/team-swiss.trf?packed";
import travellers from "@examples/travellers.csv?packed";
import type { ResultsFile } from "topboard";
import { unpack } from "../library/packed";
import type { IconName } from "../ui/Icon";
import type { Settings } from "./openEvent";

interface Packed {
  name: string;
  packed: string;
}

interface Example extends Packed {
  icon: IconName;
  title: string;
  shows: string;
  settings?: Settings;
}

export const examples: Example[] = [
  {
    icon: "pawn",
    title: "A club Swiss",
    shows: "Why is one player above another?",
    name: "club-swiss.trf",
    packed: clubSwiss,
  },
  {
    icon: "pawn",
    title: "During the last round",
    shows: "Who can still win a prize?",
    name: "last-round.trf",
    packed: lastRound,
  },
  {
    icon: "pawn",
    title: "A published crosstable",
    shows: "Are its tie-breaks right?",
    name: "crosstable.txt",
    packed: crosstable,
  },
  {
    icon: "team",
    title: "A team Swiss",
    shows: "Match points, game points and board prizes",
    name: "team-swiss.trf",
    packed: teamSwiss,
  },
  {
    icon: "die",
    title: "A card night",
    shows: "Can we draw into the prizes?",
    name: "card-night.csv",
    packed: cardNight,
    settings: { rules: "magic" },
  },
  {
    icon: "spade",
    title: "A club pairs evening",
    shows: "Every pair's scorecard, board by board",
    name: "club-pairs.xml",
    packed: clubPairs,
  },
  {
    icon: "spade",
    title: "Typed travellers",
    shows: "A session scored from a spreadsheet",
    name: "travellers.csv",
    packed: travellers,
  },
];

export const exampleLog: Packed = { name: "An example log", packed: log };

export async function filesOf({ name, packed }: Packed): Promise<ResultsFile[]> {
  return [{ name, bytes: await unpack(packed) }];
}
