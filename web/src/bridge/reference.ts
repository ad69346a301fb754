// What `bridge tables` gives: the data for the pickers and the help.
import { useReference } from "../library/useReference";

export function useBridgeReference() {
  return useReference("bridge tables");
}
