import { useState } from "preact/hooks";
import type { Block, Outputs, Result, ResultsFile } from "topboard";
import { sentenceOf } from "../library/document";
import type { Fault, Request } from "../library/types";
import { useLayer } from "../state/place";
import { Button } from "../ui/Button";
import { download, save } from "../ui/download";
import { Notice } from "../ui/Notice";
import { Send } from "../ui/Send";
import { DownloadEvent } from "./DownloadEvent";
import { fragmentWith } from "./eventLink";
import { current } from "./keeper";
import { view } from "./opening";

interface Props {
  name: string;
  /** Undefined while there is no answer to pass on. */
  result: Result<unknown> | undefined;
  request: Request;
  files: readonly ResultsFile[];
  /** The answer in each format, where it took too long to work out again. */
  outputs?: Outputs;
  /** The blocks that are sent as text, if not all of the answer's. */
  blocks?: readonly Block[];
  /** False for an answer that is not about the open event, whose link would lead elsewhere. */
  linked?: boolean;
}

/** The ways to pass on an answer about the open event. Its link carries the whole event. */
export function Exports({ name, result, request, files, outputs, blocks, linked = true }: Props) {
  const [fault, setFault] = useState<Fault>();
  const [who = ""] = useLayer<string>("who");
  const link = async () => {
    const event = current.get()?.event;
    return event && fragmentWith(event, { ...view.get(), who });
  };
  const saveCsv = () => {
    if (outputs?.csv === undefined) void download(name, "csv", request, files).then(setFault);
    else save(`${name}.csv`, new Blob(["\uFEFF", outputs.csv], { type: "text/csv" }));
  };
  return (
    <>
      <Send
        {...{ name, result, request, files, blocks }}
        link={linked ? link : undefined}
        html={outputs?.html}
        insteadOfLink={<DownloadEvent />}
      >
        <Button icon="download" label="Download CSV" onClick={saveCsv}>
          CSV
        </Button>
      </Send>
      {fault && <Notice tone="bad">{sentenceOf(fault)}</Notice>}
    </>
  );
}
