import type { ComponentChildren } from "preact";
import type { Diagnostic } from "topboard";
import { noteOf, sentenceOf } from "../library/document";
import type { Asked } from "../library/useReply";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { RemedyButtons } from "./Remedies";

interface Props {
  tone: "good" | "warn" | "bad";
  action?: ComponentChildren;
  /** That of the library's message, if it shows one. */
  code?: string;
  children: ComponentChildren;
}

export function Notice({ tone, action, code, children }: Props) {
  return (
    <div class={`notice ${tone}`} data-code={code} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={tone === "good" ? "check" : "warning"} />
      <div>{children}</div>
      {action}
    </div>
  );
}

export function FaultNotice({
  asked: { error, retry },
}: {
  asked: Pick<Asked<unknown>, "error" | "retry">;
}) {
  if (!error) return null;
  return (
    <Notice
      tone="bad"
      code={error.code}
      action={error.crashed && <Button onClick={retry}>Try again</Button>}
    >
      {sentenceOf(error)}
      <RemedyButtons of={error} />
    </Notice>
  );
}

/** One of an answer's notes, with the buttons that act on it. */
export function NoteNotice({ note }: { note: Diagnostic }) {
  return (
    <Notice tone="warn" code={note.code}>
      {noteOf(note)}
      <RemedyButtons of={note} />
    </Notice>
  );
}
