// What `swiss tiebreaks` gives: the data for the pickers and the help.
import { useReference } from "../library/useReference";

export function useSwissReference() {
  return useReference("swiss tiebreaks");
}

/** The usual cuts, as the modifier and what it adds to a tie-break's name. */
export const usualCuts = [
  { modifier: "/C1", name: "Cut-1", drops: "the lowest" },
  { modifier: "/C2", name: "Cut-2", drops: "the two lowest" },
  { modifier: "/M1", name: "Median-1", drops: "the lowest and the highest" },
  { modifier: "/M2", name: "Median-2", drops: "the two lowest and the two highest" },
];
