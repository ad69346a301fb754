import type { Diagnostic, Noted } from "topboard";
import { Notes } from "../ui/Blocks";
import { Fold } from "../ui/Fold";
import { NoteNotice } from "../ui/Notice";
import { counted } from "../ui/words";

const mostInView = 2; // More warnings than this would push the table off a phone's screen.

/** A note that this is one event of several, or a ranking alone, must not be missed either. */
function saysWhatIsShown({ level, code, setting }: Diagnostic): boolean {
  return level === "note" && (setting?.key === "event" || code === "ranking-only");
}

/** The notes on a table, above it so that a long one cannot hide them. Warnings are in view. */
export function Caveats({ answer: { diagnostics } }: { answer: Pick<Noted, "diagnostics"> }) {
  const warnings = diagnostics.filter(({ level }) => level === "warning");
  const inView = [...diagnostics.filter(saysWhatIsShown), ...warnings.slice(0, mostInView)];
  const folded = diagnostics.filter((note) => !inView.includes(note));
  const title =
    warnings.length > mostInView
      ? counted(warnings.length - mostInView, "more warning")
      : counted(folded.length, "note");
  return (
    <>
      {inView.map((note, index) => (
        <NoteNotice key={index} note={note} />
      ))}
      {folded[0] && (
        <>
          <div class="caveats no-print">
            <Fold title={title} gist={folded[0].message}>
              <Notes answer={{ diagnostics: folded }} />
            </Fold>
          </div>
          <div class="print-only">
            <Notes answer={{ diagnostics: folded }} />
          </div>
        </>
      )}
    </>
  );
}
