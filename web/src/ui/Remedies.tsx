import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Setting } from "topboard";
import { Button } from "./Button";

/** What a note or an error says of its place, and of the setting that would help. */
export interface Remediable {
  setting?: Setting | null;
  file?: string;
  line?: number | null;
}

export interface Remedy {
  label: string;
  carryOut: () => void;
}

/** A view that can act on the library's messages provides this. */
export const Remedies = createContext<(message: Remediable) => Remedy[]>(() => []);

export function RemedyButtons({ of }: { of: Remediable }) {
  const remedies = useContext(Remedies)(of);
  if (remedies.length === 0) return null;
  return (
    <div class="remedies cluster no-print">
      {remedies.map(({ label, carryOut }) => (
        <Button key={label} onClick={carryOut}>
          {label}
        </Button>
      ))}
    </div>
  );
}
