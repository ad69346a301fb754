import type { Noted } from "../library/types";
import { Notes } from "../ui/Blocks";
import { Fold } from "../ui/Fold";
import { Notice } from "../ui/Notice";
import { counted } from "../ui/words";

const mostInView = 2; // More warnings than this would push the table off a phone's screen.

/** The notes on a table, above it so that a long one cannot hide them. Warnings are in view. */
export function Caveats({ answer }: { answer: Noted }) {
  const inView = answer.warnings.slice(0, mostInView);
  const folded = {
    notes: answer.notes.slice(inView.length),
    warnings: answer.warnings.slice(inView.length),
  };
  const title =
    folded.warnings.length > 0
      ? counted(folded.warnings.length, "more warning")
      : counted(folded.notes.length, "note");
  return (
    <>
      {inView.map((warning, index) => (
        <Notice key={index} tone="warn">
          {warning}
        </Notice>
      ))}
      {folded.notes.length > 0 && (
        <>
          <div class="caveats no-print">
            <Fold title={title} gist={folded.notes[0]}>
              <Notes answer={folded} />
            </Fold>
          </div>
          <div class="print-only">
            <Notes answer={folded} />
          </div>
        </>
      )}
    </>
  );
}
