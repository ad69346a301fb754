import type { ResultsFile } from "topboard";
import { verdictOf } from "../library/document";
import type { Request } from "../library/types";
import type { Asked } from "../library/useReply";
import { Blocks, Notes } from "../ui/Blocks";
import { Button } from "../ui/Button";
import { Current } from "../ui/Current";
import { FaultNotice, Notice } from "../ui/Notice";
import { Exports } from "./Exports";

interface Props {
  asked: Asked<object>;
  onOpen: () => void;
}

/** Whether the figures that a file publishes follow from its results, in a sentence. */
export function CheckVerdict({ asked: { result, error, busy }, onOpen }: Props) {
  if (!result || error) return <div aria-busy={busy} hidden />;
  // A verdict that leaves something unchecked is no all-clear.
  const partial = "complete" in result.answer && result.answer.complete === false;
  return (
    <Notice
      tone={result.found_differences || partial ? "warn" : "good"}
      action={
        <Button kind="quiet" label="Details of the check" onClick={onOpen}>
          Details
        </Button>
      }
    >
      {verdictOf(result.document.blocks)}
    </Notice>
  );
}

interface ReportProps {
  asked: Asked<unknown>;
  request: Request;
  files: readonly ResultsFile[];
}

export function CheckReport({ asked, request, files }: ReportProps) {
  return (
    <>
      <FaultNotice asked={asked} />
      <Current asked={asked}>
        {({ answer, document }) => (
          <>
            <h2 class="unseen">{document.title}</h2>
            <Blocks blocks={document.blocks} />
            <Notes answer={answer} />
          </>
        )}
      </Current>
      <Exports
        name="check"
        result={asked.error ? undefined : asked.result}
        request={request}
        files={files}
      />
    </>
  );
}
