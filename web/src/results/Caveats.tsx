import { Notes } from "../ui/Blocks";
import { Fold } from "../ui/Fold";
import { counted } from "../ui/words";

/** The notes on a table. They go above it, where a long one cannot hide them, but folded. */
export function Caveats({ notes }: { notes: readonly string[] }) {
  if (notes.length === 0) return null;
  return (
    <>
      <div class="caveats no-print">
        <Fold title={counted(notes.length, "note")} gist={notes[0]}>
          <Notes notes={notes} />
        </Fold>
      </div>
      <div class="print-only">
        <Notes notes={notes} />
      </div>
    </>
  );
}
