// What `bridge tables` gives: the data for the pickers and the help.
import type { Band, BridgeTablesAnswer } from "topboard";
import { useReference } from "../library/useReference";

export function useBridgeReference() {
  return useReference("bridge tables");
}
